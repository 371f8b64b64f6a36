CREATE TABLE perfume (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
CREATE TABLE advert (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE maker (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE distributor (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE director (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE perfume_maker (perfume REFERENCES perfume, maker REFERENCES maker);
CREATE TABLE perfume_distributor (perfume REFERENCES perfume, distributor REFERENCES distributor);
CREATE TABLE advert_perfume (advert REFERENCES advert, perfume REFERENCES perfume);
CREATE TABLE advert_director (advert REFERENCES advert, director REFERENCES director);
CREATE TABLE maker_founder (maker REFERENCES maker, founder REFERENCES person);
CREATE TABLE perfume_date (perfume REFERENCES perfume, date DATE);
INSERT INTO perfume VALUES (1,'Nuit',50),(2,'Fig Smoke',100),(3,'Iris Pale',30),(4,'Tide',75);
INSERT INTO advert VALUES (1,'Balcony',30),(2,'Last Train',60),(3,'Mirrors',45),(4,'Dive',20);
INSERT INTO maker VALUES (1,'Orsay'),(2,'Belmont'),(3,'Lea Marin'),(4,'Kiko');
INSERT INTO distributor VALUES (1,'Belmont'),(2,'Orsay'),(3,'Luxa'),(4,'Kiko');
INSERT INTO director VALUES (1,'Lea Marin'),(2,'Jon Aske'),(3,'Mia Wu'),(4,'Rui Sa');
INSERT INTO person VALUES (1,'Lea Marin'),(2,'Jon Aske'),(3,'Mia Wu'),(4,'Eva Kohl');
INSERT INTO perfume_maker VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO perfume_distributor VALUES (1,1),(2,3),(3,2),(4,4);
INSERT INTO advert_perfume VALUES (1,1),(2,1),(3,3),(4,4);
INSERT INTO advert_director VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO maker_founder VALUES (1,1),(1,4),(2,2),(4,3);
INSERT INTO perfume_date VALUES (1,'1992-02-01'),(2,'2004-09-10'),(3,'2015-04-04'),(4,'2021-06-06');
--? Orsay fragrances => SELECT perfume.name WHERE maker.name = {Orsay}
--? scents by Belmont => SELECT perfume.name WHERE maker.name = {Belmont}
--? What are Lea Marin's perfumes? => SELECT perfume.name WHERE maker.name = {Lea Marin}
--? Orsay scents from the 1990s => SELECT perfume.name WHERE maker.name = {Orsay} AND perfume_date.date = {1990s}
--? what has Kiko created => SELECT perfume.name WHERE maker.name = {Kiko}
--? What does Kiko distribute? => SELECT perfume.name WHERE distributor.name = {Kiko}
--? what did Lea Marin direct => SELECT advert.name WHERE director.name = {Lea Marin}
--? Who makes Tide? => SELECT maker.name WHERE perfume.name = {Tide}
--? who shot Mirrors => SELECT director.name WHERE advert.name = {Mirrors}
--? Which Orsay scents does Belmont distribute? => SELECT perfume.name WHERE maker.name = {Orsay} AND distributor.name = {Belmont}
--? Belmont fragrances distributed by Orsay => SELECT perfume.name WHERE maker.name = {Belmont} AND distributor.name = {Orsay}
--? Which Nuit commercials did Jon Aske direct? => SELECT advert.name WHERE perfume.name = {Nuit} AND director.name = {Jon Aske}
--? Orsay ads Lea Marin directed => SELECT advert.name WHERE maker.name = {Orsay} AND director.name = {Lea Marin}
--? What does Luxa distribute for Orsay? => SELECT perfume.name WHERE distributor.name = {Luxa} AND maker.name = {Orsay}
--? Who founded the house behind Nuit? => SELECT person.name WHERE perfume.name = {Nuit}
--? What does Eva Kohl's company make? => SELECT perfume.name WHERE person.name = {Eva Kohl}
--? who distributes the scent in Dive => SELECT distributor.name WHERE advert.name = {Dive}
--? Who has directed ads for Belmont perfumes? => SELECT director.name WHERE maker.name = {Belmont}
--? founders of the brand advertised in Balcony => SELECT person.name WHERE advert.name = {Balcony}
--? What did Mia Wu found? => SELECT maker.name WHERE person.name = {Mia Wu}
--? How many scents has Belmont got? => SELECT COUNT perfume WHERE maker.name = {Belmont}
--? how many does Belmont distribute => SELECT COUNT perfume WHERE distributor.name = {Belmont}
--? number of ads for Nuit => SELECT COUNT advert WHERE perfume.name = {Nuit}
--? How many Orsay spots did Jon Aske shoot? => SELECT COUNT advert WHERE maker.name = {Orsay} AND director.name = {Jon Aske}
--? How many ml is Fig Smoke? => SELECT perfume.size WHERE perfume.name = {Fig Smoke}
--? How long does Last Train last? => SELECT advert.length WHERE advert.name = {Last Train}
--? total seconds of Nuit ads => SELECT SUM advert.length WHERE perfume.name = {Nuit}
--? Orsay bottles under 60 ml => SELECT perfume.name WHERE maker.name = {Orsay} AND perfume.size < {60}
--? Mia Wu's longest commercial => SELECT advert.name WHERE director.name = {Mia Wu} ORDER advert.length DESC TOP 1
--? latest from Orsay => SELECT perfume.name WHERE maker.name = {Orsay} ORDER perfume_date.date DESC TOP 1
--? oldest scent Luxa distributes => SELECT perfume.name WHERE distributor.name = {Luxa} ORDER perfume_date.date ASC TOP 1
--? Belmont's range in launch order => SELECT perfume.name WHERE maker.name = {Belmont} ORDER perfume_date.date ASC
--? When did Tide come out? => SELECT perfume_date.date WHERE perfume.name = {Tide}
--? Orsay launches per year => SELECT YEAR perfume_date.date , COUNT perfume WHERE maker.name = {Orsay}
--? Nuit ad count by director => SELECT director.name , COUNT advert WHERE perfume.name = {Nuit}
--? how many scents has each house launched since 2000 => SELECT maker.name , COUNT perfume WHERE perfume_date.date >= {2000}
--? most advertised Orsay scent => SELECT perfume.name WHERE maker.name = {Orsay} ORDER COUNT advert DESC TOP 1
--? houses with over 1 fragrance => SELECT maker.name HAVING COUNT perfume > {1}
--? Orsay's scents that Luxa doesn't distribute => SELECT perfume.name WHERE maker.name = {Orsay} AND NONE [ distributor.name = {Luxa} ]
--? Belmont perfumes never advertised => SELECT perfume.name WHERE maker.name = {Belmont} AND NONE [ advert ]
--? Nuit ads not directed by Lea Marin => SELECT advert.name WHERE perfume.name = {Nuit} AND NONE [ director.name = {Lea Marin} ]
--? Is Nuit a Belmont scent? => WHETHER SELECT perfume.name WHERE perfume.name = {Nuit} AND maker.name = {Belmont}
--? Does Belmont distribute Nuit? => WHETHER SELECT perfume.name WHERE distributor.name = {Belmont} AND perfume.name = {Nuit}
--? did Jon Aske found Kiko => WHETHER SELECT person.name WHERE person.name = {Jon Aske} AND maker.name = {Kiko}
--? What is Mirrors advertising? => SELECT perfume.name WHERE advert.name = {Mirrors}
--? who started Orsay => SELECT person.name WHERE maker.name = {Orsay}
--? Whose scents does Kiko distribute? => SELECT maker.name WHERE distributor.name = {Kiko}
--? fragrances newer than Fig Smoke => SELECT perfume.name WHERE perfume_date.date > [ SELECT perfume_date.date WHERE perfume.name = {Fig Smoke} ]
--? Kiko or Orsay perfumes => SELECT perfume.name WHERE maker.name = {Kiko} OR maker.name = {Orsay}
--? ads running over 40 seconds => SELECT advert.name WHERE advert.length > {40}
--? average millilitres of a Belmont bottle => SELECT AVG perfume.size WHERE maker.name = {Belmont}
--? who made the biggest bottle => SELECT maker.name ORDER perfume.size DESC TOP 1
--? distributors of Lea Marin's scents => SELECT distributor.name WHERE maker.name = {Lea Marin}
--? What launched in 2015 and who made it? => SELECT perfume.name , maker.name WHERE perfume_date.date = {2015}
--? the 2 busiest directors => SELECT director.name ORDER COUNT advert DESC TOP {2}
--? scents with iris in the name => SELECT perfume.name WHERE perfume.name HAS {iris}
--? price of Nuit => SELECT ? WHERE perfume.name = {Nuit}
--? Who stars in Dive? => SELECT ? WHERE advert.name = {Dive}
--? vegan Orsay scents => SELECT perfume.name WHERE ? = {vegan} AND maker.name = {Orsay}
--? Which would suit my mum? => ?
