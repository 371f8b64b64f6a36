"""Short rules that differ in one thing, under the same short question.

In ShARC a bare "Can I...?" always depends, and the reader would learn that from its form. Here the rule decides.
"""

import random
from collections.abc import Iterator

from hopsense.train.checker.examples import Example, unrelated
from hopsense.train.checker.written import block_examples

_DEEDS = """borrow a ladder|use the gym|park in the yard|take photos|wear shorts|bring a guest|book the hall|order lunch
|print posters|play music|fish from the pier|charge a scooter|use the sauna|claim a train fare|leave early|swap shifts
|record lectures|keep a bicycle indoors|sell crafts|camp overnight|use the kiln|hire a van|post on the noticeboard
|attend conferences|take unpaid leave|rent a locker|fly a kite|cook in the lounge|buy books|install software
|drink alcohol|climb the tower|use the lift|accept tips|skip the induction|take a study day|hang pictures|vape|run"""
_SUBJECTS = "Staff|Employees|Members|Residents|You|Visitors|Students|Volunteers"
_ASKS = "Can I {}?|Can I {}?|May I {}?|Could I {}?|Am I allowed to {}?|Is it OK to {}?|Can we {}?|I'd like to {}."
_PERMITS = "{who} may {deed}|{who} can {deed}|{who} are allowed to {deed}|{who} are welcome to {deed}"
_PERMITS += "|Feel free to {deed}"
_BANS = "{who} may not {deed}|{who} must not {deed}|{who} cannot {deed}|Do not {deed}|It is forbidden to {deed}"
_HEADINGS = {"A": "Allowed|Permitted|Do|OK", "F": "Not allowed|Never|Don't|Do not|Prohibited|Don'ts|Banned|Forbidden"}
# A condition as a clause and as a sentence, then a fact that meets it and one that breaks it.
_CONDITIONS = """\
{+with a manager's approval}|It needs {+a manager's approval}|My boss said yes.|My boss refused.
{+on weekdays only}|This applies {+only on weekdays}|It would be on Tuesday.|It would be on Sunday.
{+after passing probation}|They must {+have passed probation}|My probation ended in May.|I'm still on probation.
if {+the fee has been paid}|{+The fee must be paid first}|I paid last week.|I haven't paid anything.
{+once they have signed the waiver}|{+A signed waiver} is required|I signed the waiver.|I won't sign any waiver.
{+with two weeks' notice}|You must {+give two weeks' notice}|I gave 5 weeks' notice.|I gave 1 day's notice.
provided {+they are over 21}|Anyone doing so must be {+over 21}|I'm 38.|I'm 17.
as long as {+it is booked in advance}|Every request must be {+booked in advance}|I booked it ahead.|I haven't booked.
{+after two years of service}|This is only for those {+with two years of service}|I've been here 6 years.|I'm new.
when {+a supervisor is present}|{+A supervisor must be present}|A supervisor will be there.|Nobody else will be there.
"""
# Two of these in one rule have amounts of one kind, and a case's amount must settle only its own.
_TIMED = """\
{+after three years of service}|{+after 18 months here}/I've been here 8 years.|I joined 4 years ago./I'm new.
{+with ten days' notice}|{+with a month's warning}/I gave 6 weeks' notice.|I asked 2 months ago./I gave 2 days' notice.
{+for up to two days}|{+for a week at most}/It's for 5 hours.|I need 1 day./It's for 3 weeks.|I need it for a month."""
_GROUPS = """\
Full-time employees|I work full time.|I'm part time.
Senior members|I'm a senior member.|I'm only a junior member.
Permit holders|I hold a permit.|I don't have a permit.
Staff who have completed the training|I did the training in March.|I've had no training.
Managers|I'm a manager.|I'm an intern.
Residents over 60|I live here and I'm 71.|I live here and I'm 30."""


def contrast_examples(rng: random.Random) -> Iterator[Example]:
    """Each deed as permitted, as banned, and as permitted on a condition."""

    def one_of(choices: str) -> str:
        return rng.choice(choices.split("|")).strip()

    for deed in map(str.strip, _DEEDS.split("|")):
        permit, ban = (one_of(forms).format(who=one_of(_SUBJECTS), deed=deed) for forms in (_PERMITS, _BANS))
        ask, label = one_of(_ASKS).format(deed), rng.choice("AFF")
        listed = f"{one_of(_HEADINGS[label])}: {deed.capitalize()}"
        for rule, key in (f"{permit}.", "A"), (f"{ban}.", "F"), (listed, label):
            yield from block_examples(rule, [[key, ask]], rng)
        if (other := one_of(_DEEDS)) != deed:
            yield unrelated(rng.choice([permit, ban, listed]), one_of(_ASKS).format(other))
        clause, sentence, *facts = rng.choice(_CONDITIONS.splitlines()).split("|")
        group, *standings = rng.choice(_GROUPS.splitlines()).split("|")
        rule, (met, broken) = rng.choice(
            [
                (f"{permit} {clause}.", facts),
                (f"{permit}. {sentence}.", facts),
                (f"{{+{group}}} may {deed}.", standings),
            ]
        )
        yield from block_examples(
            rule, [["?", ask], rng.choice([["y", f"{met} {ask}"], ["n", f"{broken} {ask}"]])], rng
        )
        timed, key = [line.split("/") for line in rng.sample(_TIMED.splitlines(), 2)], one_of("y?|?y|y?|?y|yy|yy|ny|yn")
        told = [one_of(each[" yn".index(state)]) for each, state in zip(timed, key, strict=True) if state != "?"]
        rule = f"{permit} {', '.join(one_of(each[0]) for each in timed)}."
        yield from block_examples(rule, [[key, " ".join([*told, ask])]], rng)
