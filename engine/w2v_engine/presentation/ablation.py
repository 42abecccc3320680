"""Column headings of the lesson on the tuned preset."""

from w2v_engine.lessons.ablation import AblationStage, Technique
from w2v_engine.messages import Message

TECHNIQUE_TITLES = {
    Technique.NONE: Message("Classic"),
    Technique.EPOCHS: Message("+ longer training"),
    Technique.WEIGHT_DECAY: Message("+ weight decay"),
    Technique.BOTH_MATRICES: Message("+ both matrices"),
    Technique.SUBWORDS: Message("+ subword smoothing"),
}


def describe_stage(stage: AblationStage) -> Message:
    settings = stage.settings
    match stage.technique:
        case Technique.NONE | Technique.EPOCHS:
            return Message("{epochs} epochs, k = {k}", epochs=settings.epochs, k=settings.negative)
        case Technique.WEIGHT_DECAY:
            return Message("λ = {decay:g}", decay=settings.weight_decay)
        case Technique.BOTH_MATRICES:
            return Message("v and θ, centered")
        case Technique.SUBWORDS:
            return Message("= the tuned preset")
