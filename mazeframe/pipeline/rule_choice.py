"""From what a user writes, such as `keys:3` or `multiples:2,5,10`, to a rule."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mazeframe import limits
from mazeframe.errors import OptionError, PluginError
from mazeframe.io.files import NoFile, read_bytes, reading
from mazeframe.model.rules import Rule, StoredRule
from mazeframe.registry.discovery import registry
from mazeframe.registry.plugin import Plugin
from mazeframe.registry.stage import Stage

NO_RULE = "none"
LONGEST_EXAMPLE = 30


@dataclass(frozen=True, eq=False)
class RuleChoice:
    """A plugin, with no value, one, or several to share out by level.

    `keyword` is the option that asked for it, and `file` is where its value came from, if anywhere.
    """

    plugin: Plugin
    values: tuple[str, ...] = ()
    keyword: str = "rule"
    file: str | None = None

    @classmethod
    def of(cls, given: Any, keyword: str = "rule") -> "RuleChoice":
        """The one rule that an option names. A subclass of `Rule` will also do."""
        first, *others = rules_listed(given)
        if others:
            raise OptionError(
                f"a maze has one rule, and `{keyword}` gives {len(others) + 1}; "
                "a sheet or a book can mix them"
            )
        name, _, value = (first, "", "") if callable(first) else str(first).partition(":")
        plugin, value, file = registry().get("rule", name), value.strip(), None
        if value and not plugin.parameters:
            raise OptionError(f"the rule {plugin.name} takes no value, not {value!r:.40}")
        if plugin.has("from_file") and not isinstance(first, NoFile) and _names_a_file(value):
            content, file = read_bytes(value, limits.NAMES_BYTES), value
            with reading(file), plugin.running():
                value = plugin.traits["from_file"](content)
        values = [value] if plugin.has("takes_list") else value.split(",")
        choice = cls(plugin, tuple(filter(None, map(str.strip, values))), keyword, file)
        for share in range(len(choice.values) or 1):
            _ = replace(choice, values=choice.values[share : share + 1]).rule  # This validates it.
        return choice

    def __str__(self) -> str:
        value = os.path.basename(self.file) if self.file else ",".join(self.values)
        return f"{self.plugin.name}:{value}" if value else self.plugin.name

    @property
    def stage(self) -> Stage:
        """The plugin with its first value."""
        parameters = zip(self.plugin.parameters[:1], self.values, strict=False)
        try:
            options = {parameter.name: parameter.validate(value) for parameter, value in parameters}
        except OptionError as error:
            cause = re.sub(r"^`\w+`", f"the value of {self.plugin.name}", error.cause)
            raise OptionError(f"`{self.keyword}`: {cause}", advice=error.advice) from error
        return Stage(self.plugin, options, asked_by=self.keyword)

    @cached_property
    def rule(self) -> Rule:
        """The rule with its first value, or with its default."""
        rule = self.stage.run()
        if not isinstance(rule, Rule):
            raise PluginError(f"{self.plugin} gave {rule!r:.60}, not a Rule")
        defaults = [str(parameter.default) for parameter in self.plugin.parameters]
        text = ":".join([self.plugin.name, *(self.values or defaults)[:1]])
        object.__setattr__(rule, "text", text)  # It may be a frozen dataclass.
        return rule

    def share(self, hardness: float) -> "RuleChoice":
        """The choice with one value: the first for a `hardness` of 0, and the last for nearly 1."""
        if len(self.values) < 2:
            return self
        index = min(int(hardness * len(self.values)), len(self.values) - 1)
        return replace(self, values=(self.values[index],))


def rules_listed(given: Any) -> list[Any]:
    """The rules in a list, or in text. A comma parts two rules, or two values of one.

    >>> rules_listed("one-way, multiples:2,5, words:ice,snow, keys:2")
    ['one-way', 'multiples:2,5', 'words:ice,snow', 'keys:2']
    """
    if isinstance(given, list | tuple):
        return [rule for each in given for rule in rules_listed(each)]
    if not isinstance(given, str):
        return [given]
    names = {NO_RULE, *registry().names("rule")}
    word_lists = {plugin.name for plugin in registry().with_trait("rule", "takes_list")}
    rules: list[str] = []
    for part in given.split(","):
        name, colon, _ = (each.strip().lower() for each in part.partition(":"))
        last_name, has_value, _ = rules[-1].lower().partition(":") if rules else ("", "", "")
        is_a_word = last_name.strip() in word_lists and not colon
        if has_value and (name not in names or is_a_word):
            rules[-1] += f",{part}"
        else:
            rules.append(part.strip())
    return [type(given)(rule) for rule in rules]


def rule_examples() -> list[str]:
    """Each rule as one might write it."""
    rules = [RuleChoice(plugin).rule for plugin in registry().of_kind("rule")]
    return [rule.text if len(rule.text) <= LONGEST_EXAMPLE else f"{rule.name}:" for rule in rules]


def rule_sentences() -> dict[str, str]:
    """Every rule's instructions, by their keys."""
    rules = (RuleChoice(plugin).rule for plugin in registry().of_kind("rule"))
    return {key: sentence for rule in rules for key, sentence in rule.sentences.items()}


def stored_rule(text: str, instruction: str | None, solution: Sequence[int]) -> Rule:
    """The rule that a file names. If its plugin is missing, its instruction and solution serve."""
    if instruction is None or text.partition(":")[0] in registry().names("rule"):
        return RuleChoice.of(NoFile(text)).rule
    return StoredRule(text, instruction, solution)


def _names_a_file(value: str) -> bool:
    """A missing file is an error, and must not be taken for a word to spell."""
    return os.path.isfile(value) or bool(re.search(r"\.(txt|csv|tsv|xlsx?|ods)$", value, re.I))
