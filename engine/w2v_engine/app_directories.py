"""The application's per-user directories. The W2V_HOME environment variable moves them all under one root."""

import os
from enum import StrEnum
from pathlib import Path

from platformdirs import PlatformDirs

_OWNER_ONLY_MODE = 0o700


class AppDirectory(StrEnum):
    CACHE = "cache"
    CONFIG = "config"
    STATE = "state"


def get_app_directory(directory: AppDirectory) -> Path:
    """Return the path of `directory`, which may not exist yet."""
    home = os.environ.get("W2V_HOME")
    if home:
        return Path(home) / directory
    platform_directories = PlatformDirs("w2v-explorer", appauthor=False)
    match directory:
        case AppDirectory.CACHE:
            return platform_directories.user_cache_path
        case AppDirectory.CONFIG:
            return platform_directories.user_config_path
        case AppDirectory.STATE:
            return platform_directories.user_state_path


def create_private_directory(path: Path) -> None:
    """Create `path` and its parents, and restrict `path` to its owner even if it already exists."""
    path.mkdir(mode=_OWNER_ONLY_MODE, parents=True, exist_ok=True)
    path.chmod(_OWNER_ONLY_MODE)
