"""The base class of the views of the word counts that the current reading options produce."""

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.reading import ReadingModel
from w2v_gui.views.async_view import AsyncView, Placeholder


class VocabularyView[RequestT, ResultT](AsyncView[RequestT, ResultT]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, reading_model: ReadingModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self._reading_model = reading_model
        self.observe(project.corpus_changed, reading_model.changed)

    def build_vocabulary_request(self, vocabulary: Vocabulary) -> RequestT:
        raise NotImplementedError

    def build_request(self) -> RequestT | Placeholder:
        corpus = self._reading_model.corpus
        metadata = corpus.metadata if corpus else self._project.corpus_metadata
        if metadata is None:
            return Placeholder(self.tr("Imported vectors come without word counts."))
        return self.build_vocabulary_request(metadata.vocabulary)
