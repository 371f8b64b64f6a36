"""A small shop as a database, and ways to look at a graph, for the tests of graph sources."""

import sqlite3
from contextlib import closing

from hopsense.modeling.graph.values import TYPE_NAMES
from hopsense.modeling.graph.words import split_words

SHOP = """
CREATE TABLE Employee (EmployeeId INTEGER PRIMARY KEY, FirstName, LastName, ReportsTo REFERENCES Employee, Photo BLOB);
CREATE TABLE Customer (CustomerId TEXT PRIMARY KEY, Name, Country, Zip, SupportRepId REFERENCES employee(employeeid));
CREATE TABLE Product (ProductId INTEGER PRIMARY KEY, ProductName, unitPrice REAL, Origin);
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, CustomerId REFERENCES Customer, InvoiceDate, Total);
CREATE TABLE InvoiceProduct (InvoiceId REFERENCES Invoice, ProductId REFERENCES Product);
INSERT INTO Employee VALUES (1, 'Ada', 'Okafor', NULL, x'89504e47'), (2, 'Bo', 'Lind', 1, NULL),
    (3, 'Cy', 'Lind', 2, NULL);
INSERT INTO Customer VALUES ('KIMA', 'Kim', 'Spain', '08001', 2), ('KIMB', 'Kim', 'Peru', '15001', 3),
    ('SEA', 'Zoë Ltd', 'Spain', '', 3);
INSERT INTO Product VALUES (1, 'Tea', 4.50, 'Peru'), (2, 'Oil', 12.0, 'Spain'), (3, '1979', 1979, NULL);
INSERT INTO Invoice VALUES (98, 'KIMA', '1996-07-04 00:00:00', 16.5), (99, 'KIMB', '1997-01-02 12:00:00', 4.5);
INSERT INTO InvoiceProduct VALUES (98, 1), (98, 2), (99, 1);
"""


def database(path, script=SHOP):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def nodes(graph, name):
    return graph.find([split_words(name)])[0]


def pairs(graph, relation):
    """A relation's facts by name, with repeats."""
    return sorted((head, tail) for head, name, tail in graph.triples() if name == relation)


def types(graph, relation):
    facts = graph.facts()
    return {TYPE_NAMES[kind] for kind in graph.value_types[facts[facts[:, 1] == graph.relations.index(relation), 2]]}


def members(graph, kind):
    return graph.names(graph.members(graph.kinds.index(kind)))


def aliases(graph, name):
    return {alias for node, alias in graph.aliases() if graph.names([node]) == [name]}
