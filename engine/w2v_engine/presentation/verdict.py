"""The findings of a comparison as sentences."""

from collections.abc import Sequence

from w2v_engine.comparison.findings import (
    Findings,
    OverfittingFinding,
    PredictionFinding,
    QualityFinding,
    RareWordFinding,
)
from w2v_engine.comparison.presets import PresetFinding
from w2v_engine.comparison.speed import SpeedFinding
from w2v_engine.messages import Message
from w2v_engine.presentation.comparison_tables import format_frequency_band


def describe_findings(findings: Findings | None) -> list[Message]:
    if findings is None:
        return []
    sentences = [sentence for finding in findings.presets for sentence in _describe_presets(finding)]
    if findings.incomparability_reason is not None:
        sentences.append(Message("Prediction cannot be compared. {reason}", reason=findings.incomparability_reason))
    if findings.prediction is not None:
        sentences.extend(_describe_prediction(findings.prediction))
    sentences.extend(_describe_overfitting(finding) for finding in findings.overfitting)
    if len(findings.presets) < 2 or not findings.quality:  # Of several pairs, the best two runs may share a preset.
        sentences.extend(_describe_quality(findings.quality))
    if findings.speed is not None:
        sentences.append(describe_speed(findings.speed))
    if not findings.has_seed_variance:
        sentences.append(Message("The noise between seeds is not measured, so a small lead may be chance."))
    return sentences


def describe_speed(finding: SpeedFinding) -> Message:
    if finding.incomparability_reason is not None:
        return Message("Speed cannot be compared. {reason}", reason=finding.incomparability_reason)
    if finding.difference is None:
        return Message("Speed: no clear difference.")
    fastest, slowest, ratio = finding.difference
    if fastest.settings.epochs != slowest.settings.epochs:
        return Message(
            "{fast} trains an epoch {ratio:.1f} times as fast as {slow}, but they train {fast_epochs} and "
            "{slow_epochs} epochs.",
            fast=fastest.name,
            slow=slowest.name,
            ratio=ratio,
            fast_epochs=fastest.settings.epochs,
            slow_epochs=slowest.settings.epochs,
        )
    return Message(
        "{fast} trains {ratio:.1f} times as fast as {slow}.", fast=fastest.name, slow=slowest.name, ratio=ratio
    )


def _describe_presets(finding: PresetFinding) -> list[Message]:
    names = {"tuned": finding.tuned.name, "classic": finding.classic.name}
    sentences = []
    if finding.set_count > 0:
        sentence = Message(
            "{tuned} against {classic}: clearly better on {wins} of {sets} test sets, and clearly worse on {losses}.",
            wins=finding.win_count,
            losses=finding.loss_count,
            sets=finding.set_count,
            **names,
        )
        sentences.append(sentence)
    if finding.tuned_stability is not None and finding.classic_stability is not None:
        sentence = Message(
            "With another seed, {tuned} keeps {tuned_share:.0%} of a word's neighbours, "
            "and {classic} {classic_share:.0%}.",
            tuned_share=finding.tuned_stability,
            classic_share=finding.classic_stability,
            **names,
        )
        sentences.append(sentence)
    return sentences


def _describe_prediction(finding: PredictionFinding) -> list[Message]:
    if not finding.beats_unigram:
        sentence = Message(
            "Prediction: no clear difference that matters. No run beats a model that ignores context "
            "(perplexity {low:,.0f} against {unigram:,.0f}).",
            low=finding.best_perplexity,
            unigram=finding.unigram_perplexity,
        )
        return [sentence]
    arguments = {
        "best": finding.best.name,
        "second": finding.runner_up.name,
        "low": finding.best_perplexity,
        "high": finding.runner_up_perplexity,
    }
    if finding.is_significant:
        sentence = Message(
            "{best} predicts held-out text better than {second}: perplexity {low:,.0f} against {high:,.0f}, "
            "where chance explains {noise:.0%}.",
            noise=finding.margin_of_error,
            **arguments,
        )
    else:
        sentence = Message(
            "Prediction: no clear difference between {best} and {second} ({low:,.0f} and {high:,.0f}).", **arguments
        )
    if finding.rare_words is None:
        return [sentence]
    return [sentence, _describe_rare_words(finding.rare_words)]


def _describe_rare_words(finding: RareWordFinding) -> Message:
    band_label = format_frequency_band(finding.band)
    if finding.better_run is None:
        return Message("The rarest words ({uses} uses): no clear difference.", uses=band_label)
    return Message(
        "On the rarest words ({uses} uses), {name} is better: its perplexity is {fraction:.0%} lower.",
        uses=band_label,
        name=finding.better_run.name,
        fraction=finding.perplexity_reduction,
    )


def _describe_overfitting(finding: OverfittingFinding) -> Message:
    return Message(
        "{name} overfits: it predicted best at epoch {epoch:.1f} of {epochs}. Fewer epochs would suit it.",
        name=finding.run.name,
        epoch=finding.best_epoch,
        epochs=finding.epoch_count,
    )


def _describe_quality(findings: Sequence[QualityFinding]) -> list[Message]:
    if not findings:
        return [Message("Vector quality: no test set covers these words. Load one of your own.")]
    sentences = [_describe_quality_lead(finding) for finding in findings if finding.is_significant]
    tie_count = len(findings) - len(sentences)
    if tie_count > 0:
        sentences.append(
            Message(
                "Vector quality: no clear difference on {count} of {sets} sets.", count=tie_count, sets=len(findings)
            )
        )
    return sentences


def _describe_quality_lead(finding: QualityFinding) -> Message:
    return Message(
        "{test}: {best} scores {high:.2f}, clearly above {second} at {low:.2f}.",
        test=finding.evaluation_set.name,
        best=finding.best.name,
        second=finding.runner_up.name,
        high=finding.best_score,
        low=finding.runner_up_score,
    )
