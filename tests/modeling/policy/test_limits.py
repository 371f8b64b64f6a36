"""Amounts are compared in code, and the encoder gets the result in words."""

import pytest

from hopsense.modeling.policy.limits import compare, compared, doubt, noted


@pytest.mark.parametrize(
    ("rule", "case", "read"),
    [
        ("Meals may cost up to $50", "I spent $62.10 on lunch", "I spent more than $50 on lunch"),
        ("Meals may cost up to $50", "I spent about forty-five dollars", "I spent less than $50"),
        ("Meals may cost up to $50", "It was $50", "It was less than $50"),
        ("Meals must be under $50", "It was $50", "It was more than $50"),
        ("Orders of $1,500 or more need a quote", "It was 1500 USD", "It was more than $1,500"),
        ("No gift over $2k", "It was $1,999.50", "It was less than $2k"),
        ("No gift over €12,50", "It was 13 euros", "It was more than €12,50"),
        ("No gift over £20", "It was thirty pounds", "It was more than £20"),
        ("No bag over 23 kg", "It weighs 45 pounds", "It weighs less than 23 kg"),
        ("Stay 90 minutes at most", "I stayed 1 hour 45 minutes", "I stayed more than 90 minutes"),
        ("Stay 45 minutes at most", "I stayed half an hour", "I stayed less than 45 minutes"),
        ("Stay 2 hours at most", "I stayed two and a half hours", "I stayed more than 2 hours"),
        ("Claim within a week", "I claimed after 9 days", "I claimed after more than a week"),
        ("Claim within 30 days", "I claimed after a month", "I claimed after less than 30 days"),
        ("Print up to 200 pages a month", "I did 150 pages in 2 days", "I did less than 200 pages in 2 days"),
        ("Up to 4 guests", "2 members bring a dozen guests", "2 members bring more than 4 guests"),
        ("Up to 104 seats", "I booked one hundred and five seats", "I booked more than 104 seats"),
        ("Nobody under 18 may enter", "A 16-year-old enters", "A less than 18-old enters"),
        ("No music after 10 pm", "I play at 1 am", "I play after 10 pm"),
        ("No music after 22:00", "I play at 9:30 p.m. daily", "I play before 22:00 daily"),
        ("Quiet between 10 pm and 7 am", "I drill at midnight", "I drill between 10 pm and 7 am"),
        ("Quiet between 10 pm and 7 am", "I drill at noon", "I drill not between 10 pm and 7 am"),
        ("Lunch up to $20, dinner up to $50", "I paid $30", "I paid more than $20 and less than $50"),
    ],
)
def test_an_amount_is_read_as_its_side_of_the_limit(rule, case, read):
    assert compared(case, rule) == read


@pytest.mark.parametrize(
    ("rule", "case"),
    [
        ("Meals may cost up to $50", "I spent €62"),
        ("Meals may cost up to $50", "I ate for 2 hours with 3 friends"),
        ("Up to 4 guests", "One of us went to room 12 at once"),
        ("Meals may cost up to $50", "I am 34."),
        ("No one may smoke", "I smoked 3 cigars"),
        ("Take a day off when ill", "I slept for 3 hours"),
    ],
)
def test_what_cannot_be_compared_is_left_alone(rule, case):
    assert compared(case, rule) == case


@pytest.mark.parametrize(
    ("rule", "case", "side"),
    [
        ("Each employee has an annual budget of $4,000.", "I spent $50,000.", "more than $4,000"),
        ("Each employee has an annual budget of $4,000.", "I spent 50000.", "more than $4,000"),
        ("up to $40 on seeds", "5 packets at $30 each", "more than $40"),
        ("up to $40 on seeds", "I bought $30 each for three beds", "more than $40"),
        ("up to $40 on seeds", "5 x $3", "less than $40"),
        ("up to $40 each", "5 packets at $30 each", "less than $40"),
        ("up to $220 a night", "3 nights at $200 per night", "less than $220"),
        ("up to $500 for a hotel", "3 nights at $200 a night", "more than $500"),
        ("up to $40", "It was over $40", "more than $40"),
        ("up to $40", "a few hundred dollars", "more than $40"),
        ("park for up to 2 hours", "2 hours and 30 minutes", "more than 2 hours"),
        ("park for up to 2 hours", "2 1/2 hours", "more than 2 hours"),
        ("park for up to 2 hours", "2½ hours", "more than 2 hours"),
        ("park for up to 2 hours", "1 3/4 hours", "less than 2 hours"),
        ("park for up to 2 hours", "2h30min", "more than 2 hours"),
        ("park for up to 2 hours", "from 9am to 1pm", "more than 2 hours"),
        ("park for up to 2 hours", "between 11pm and 12:30am", "less than 2 hours"),
        ("up to £5m", "£900", "less than £5m"),
        ("up to $2 million", "$3M", "more than $2 million"),
        ("up to $1.5bn", "$800 million", "less than $1.5bn"),
        ("up to 5m long", "It is 900 cm", "more than 5m"),
        ("the pool until 9pm", "half past nine in the evening", "after 9pm"),
        ("the pool until 9pm", "tonight at 9:30", "after 9pm"),
        ("the pool until 9pm", "a quarter to nine at night", "before 9pm"),
        ("the pool until 9pm", "this morning at 9:30", "before 9pm"),
        ("the pool until 9pm", "at 21:15", "after 9pm"),
        ("within five (5) business days", "after 2 weeks", "more than five (5) business days"),
        ("after five years", "I have been here 5 years", "more than five years"),
        ("born before 1 March 1960", "I was born in 1948.", "before 1 March 1960"),
        ("hired after April 1, 2021", "I joined on 3 May 2022", "after April 1, 2021"),
    ],
)
def test_an_amount_is_compared_as_it_is_meant(rule, case, side):
    [comparison] = compare(case, rule)
    assert (comparison.words, comparison.is_certain) == (side, True)
    assert noted(case, [comparison]).startswith(f"{case} (")


@pytest.mark.parametrize(
    ("rule", "case"),
    [
        ("up to $50", "I spent €62"),
        ("up to $50", "I spent over $30"),
        ("up to $50", "I spent about $49"),
        ("up to $40", "$30 on seeds and $25 on bulbs"),
        ("up to $400 a year", "It is $50 a month"),
        ("up to $40 per person", "5 meals at $30 each"),
        ("the pool until 9pm", "I swam at 9:30"),
        ("born before 1 March 1960", "I was born in 1960."),
    ],
)
def test_an_amount_that_may_lie_on_either_side_is_doubted(rule, case):
    assert "cannot be compared with certainty" in doubt(case, compare(case, rule))
