"""Amounts are compared in code, and the encoder gets the result in words."""

import pytest

from hopsense.modeling.policy.amounts import compared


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
        ("No one may smoke", "I smoked 3 cigars"),
        ("Take a day off when ill", "I slept for 3 hours"),
    ],
)
def test_what_cannot_be_compared_is_left_alone(rule, case):
    assert compared(case, rule) == case
