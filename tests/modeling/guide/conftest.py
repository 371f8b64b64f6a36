import sqlite3
from contextlib import closing

import pytest
import torch
from tiny_mhka import make_backbone

from hopsense import Guide, load_graph

SHOP = """
CREATE TABLE Staff (StaffId INTEGER PRIMARY KEY, FirstName, LastName, HireDate DATE, ReportsTo REFERENCES Staff);
CREATE TABLE Maker (MakerId INTEGER PRIMARY KEY, Name, Country);
CREATE TABLE Product (ProductId INTEGER PRIMARY KEY, Name, Price REAL, Grams INTEGER, Organic,
                      MakerId REFERENCES Maker);
CREATE TABLE Customer (CustomerId INTEGER PRIMARY KEY, Name, Country, Phone);
CREATE TABLE Sale (SaleId INTEGER PRIMARY KEY, SaleDate DATE, Quantity INTEGER, CustomerId REFERENCES Customer,
                   ProductId REFERENCES Product);
INSERT INTO Staff VALUES (1, 'Zoë', 'Müller', '2015-03-01', NULL), (2, 'Arturo', 'Quintero', '2018-07-15', 1),
                         (3, 'Bea', 'Okonkwo', '2021-01-04', 2), (4, 'Tomas', 'Okonkwo', '2021-11-30', 2);
INSERT INTO Maker VALUES (1, 'Hillcrest Farms', 'Ireland'), (2, 'Casa Verde', 'Spain');
INSERT INTO Product VALUES (1, 'Oat Biscuits', 3.5, 250, 1, 1), (2, 'Smoked Cheddar', 8, 400, 0, 1),
                           (3, 'Olive Oil', 12, 1500, 1, 2), (4, 'Saffron', 21, 5, 0, 2), (5, 'Paprika', 3.5, 80, 0, 2);
INSERT INTO Customer VALUES (1, 'Kim', 'Spain', '555-0101'), (2, 'Kim', 'Norway', '555-0102'),
                            (3, 'Ravindra', 'Spain', '555-0103'), (4, 'Solveig', 'Norway', NULL);
INSERT INTO Sale VALUES (101, '2023-02-10', 2, 1, 3), (102, '2023-12-31', 1, 3, 3), (103, '2024-01-01', 5, 3, 1),
                        (104, '2024-06-20', 1, 2, 2);
"""


@pytest.fixture(scope="package")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SHOP)
    return path


@pytest.fixture(scope="package")
def shop(database):
    return load_graph(database)


@pytest.fixture(scope="package")
def encoder(tmp_path_factory):
    """One that finds no two words alike, so that these tests hold whatever a real one would add."""
    guide = Guide.from_pretrained(folder := make_backbone(tmp_path_factory.mktemp("encoder")))
    with torch.no_grad():
        for parameter in guide.words.model.parameters():
            parameter.zero_()
    guide.words.model.save_pretrained(folder)
    return folder


@pytest.fixture(scope="package")
def guide(encoder):
    return Guide.from_pretrained(encoder)
