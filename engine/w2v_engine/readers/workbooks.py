"""Reads the sheets of Excel (.xlsx, .xlsm, .xls) and OpenDocument (.ods) workbooks."""

import contextlib
import io
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING

from w2v_engine.errors import UserError
from w2v_engine.readers.archives import ArchiveMember, check_size, create_damage_error, read_limited
from w2v_engine.readers.tables import RawTable

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_WORKBOOK_MEGABYTES = 1024  # uncompressed; a sheet is loaded whole


def read_sheets(member: ArchiveMember) -> list[RawTable]:
    """Return the worksheets. Each is loaded when its first row is requested."""
    import python_calamine

    content = read_limited(member, MAX_WORKBOOK_MEGABYTES)
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            check_size(member.name, sum(entry.file_size for entry in archive.infolist()), MAX_WORKBOOK_MEGABYTES)
            with _translate_workbook_errors(member.name):
                if damaged_name := archive.testzip():  # calamine does not verify checksums.
                    raise zipfile.BadZipFile(damaged_name)
    with _translate_workbook_errors(member.name):
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == python_calamine.SheetTypeEnum.WorkSheet]
    return [RawTable(sheet.name, _iterate_rows(workbook, sheet.name, member.name)) for sheet in sheets]


def _iterate_rows(workbook: CalamineWorkbook, sheet_name: str, file_name: str) -> Iterator[list[str]]:
    with _translate_workbook_errors(file_name):
        sheet = workbook.get_sheet_by_name(sheet_name, load_merged_cells=False)
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # Keeps the column numbers that the user sees.
    for row in sheet.iter_rows():
        if row.count("") < len(row):
            yield margin + [_format_cell(cell) for cell in row]


def _format_cell(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # Excel's precision; 1990.0 becomes 1990.
    return str(cell)


@contextlib.contextmanager
def _translate_workbook_errors(name: str) -> Iterator[None]:
    import python_calamine

    try:
        yield
    except python_calamine.PasswordError as error:
        raise UserError("{name} has a password. Save a copy without it, and open that.", name=name) from error
    except KeyboardInterrupt, MemoryError:
        raise
    except BaseException as error:  # A Rust panic is not an Exception.
        if "limit exceeded" in str(error):
            raise UserError(
                "{name} has a sheet that spans too many cells. Delete stray cells outside the table, or save as CSV.",
                name=name,
            ) from error
        raise create_damage_error(name, Exception(error)) from error
