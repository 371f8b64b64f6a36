CREATE TABLE quarries (id INTEGER PRIMARY KEY, site_code TEXT, name TEXT, country TEXT, rock TEXT, number_of_beds INTEGER);
INSERT INTO quarries VALUES (1,'DE-07','Solnhofen','Germany','limestone',26),(2,'CA-02','Walcott','Canada','shale',8),(3,'MA-15','Kem Kem','Morocco','sandstone',2),(4,'DE-11','Messel','Germany','shale',5),(5,'CN-30','Sihetun','China','mudstone',1);
CREATE TABLE collectors (id INTEGER PRIMARY KEY, name TEXT, status TEXT, birth_year INTEGER, home_city TEXT);
INSERT INTO collectors VALUES (1,'Ilse Brandt','professional',1958,'Munich'),(2,'Tariq Amrani','amateur',1983,'Rabat'),(3,'June Park','student',1999,'Toronto'),(4,'Otto Kern','amateur',1946,'Munich'),(5,'Li Na','professional',1977,'Nanjing');
CREATE TABLE digs (id INTEGER PRIMARY KEY, title TEXT, quarry_id INTEGER REFERENCES quarries(id), leader_id INTEGER REFERENCES collectors(id), year INTEGER, funds_awarded INTEGER, funds_spent INTEGER, volunteer_count INTEGER);
INSERT INTO digs VALUES (1,'Lagoon Floor',1,1,1998,20000,23000,6),(2,'High Ridge',2,3,2022,35000,31000,2),(3,'Red Beds',3,2,2015,12000,12500,1),(4,'Crater Lake',4,1,2007,28000,19000,14),(5,'Plate Split',1,4,2001,4000,3500,0);
CREATE TABLE fossils (id INTEGER PRIMARY KEY, accession_no TEXT, genus TEXT, period TEXT, dig_id INTEGER REFERENCES digs(id), length_cm REAL, weight_kg REAL, insured_value INTEGER, fragment_count INTEGER, identified_by TEXT);
INSERT INTO fossils VALUES (1,'F-1001','Pterodactylus','Jurassic',1,38,4.2,90000,2,'Otto Kern'),(2,'F-1240','Marrella','Cambrian',2,2,0.1,3000,1,'Ilse Brandt'),(3,'F-1377','Spinosaurus','Cretaceous',3,110,31,150000,14,'Li Na'),(4,'F-1502','Eurohippus','Eocene',4,55,9,120000,3,'June Park'),(5,'F-1003','Mesolimulus','Jurassic',1,21,2.5,5000,1,'Ilse Brandt');
CREATE TABLE holotypes (fossil_id INTEGER PRIMARY KEY REFERENCES fossils(id), journal TEXT, year_described INTEGER);
INSERT INTO holotypes VALUES (1,'Zitteliana',2002),(3,'Palaeontology',2018),(4,'Zitteliana',2011);
--? Show the accession number, genus, weight and length of Jurassic fossils, most valuable first. => SELECT fossils.accession_no , fossils.genus , fossils.weight_kg , fossils.length_cm WHERE fossils.period = {Jurassic} ORDER fossils.insured_value DESC
--? List the title, funds spent and quarry name of digs after 2000, in order of year. => SELECT digs.title , digs.funds_spent , quarries.name WHERE digs.year > {2000} ORDER digs.year ASC
--? site code, rock and name of German quarries => SELECT quarries.site_code , quarries.rock , quarries.name WHERE quarries.country = {German}
--? What are the journal, year described and genus of each holotype? => SELECT holotypes.journal , holotypes.year_described , fossils.genus
--? home city, status, name and birth year of collectors => SELECT collectors.home_city , collectors.status , collectors.name , collectors.birth_year
--? Find the leader's name, dig title and funds awarded for digs led by amateurs. Sort by title. => SELECT collectors.name , digs.title , digs.funds_awarded WHERE collectors.status = {amateurs} ORDER digs.title ASC
--? genus, period and insured value of fossils identified by Ilse Brandt => SELECT fossils.genus , fossils.period , fossils.insured_value WHERE fossils.identified_by = {Ilse Brandt}
--? Give the dig year, accession number and fragment count of fossils heavier than 3 kg. => SELECT digs.year , fossils.accession_no , fossils.fragment_count WHERE fossils.weight_kg > {3}
--? the maximum length and weight of the fossils => SELECT MAX fossils.length_cm , MAX fossils.weight_kg
--? For each period, give the total, lowest and highest insured value of fossils longer than 10 cm. => SELECT fossils.period , SUM fossils.insured_value , MIN fossils.insured_value , MAX fossils.insured_value WHERE fossils.length_cm > {10}
--? What are the average funds awarded and spent on digs in Germany? => SELECT AVG digs.funds_awarded , AVG digs.funds_spent WHERE quarries.country = {Germany}
--? first and last dig year per quarry => SELECT quarries.name , MIN digs.year , MAX digs.year
--? Find the total weight and insured value of the Jurassic fossils. => SELECT SUM fossils.weight_kg , SUM fossils.insured_value WHERE fossils.period = {Jurassic}
--? Show, per collector status, the mean and maximum volunteer count of digs since 2000. => SELECT collectors.status , AVG digs.volunteer_count , MAX digs.volunteer_count WHERE digs.year >= {2000}
--? German shale quarries => SELECT quarries.name WHERE quarries.country = {German} AND quarries.rock = {shale}
--? Which digs took place before 2000 or after 2020? => SELECT digs.title WHERE digs.year < {2000} OR digs.year > {2020}
--? Find the amateur Munich collectors born in 1950 or before. => SELECT collectors.name WHERE collectors.status = {amateur} AND collectors.home_city = {Munich} AND collectors.birth_year <= {1950}
--? digs from 2007 or later but not in Canada => SELECT digs.title WHERE digs.year >= {2007} AND quarries.country != {Canada}
--? Show the genus of fossils from periods other than Jurassic that weigh at most 10 kg. => SELECT fossils.genus WHERE fossils.period != {Jurassic} AND fossils.weight_kg <= {10}
--? Count the Jurassic period fossils from limestone quarries insured for over 10000. => SELECT COUNT fossils WHERE fossils.period = {Jurassic} AND quarries.rock = {limestone} AND fossils.insured_value > {10000}
--? Return the accession numbers of holotypes described in the Zitteliana journal after 2005. => SELECT fossils.accession_no WHERE holotypes.journal = {Zitteliana} AND holotypes.year_described > {2005}
--? digs with more than 1 volunteer => SELECT digs.title WHERE digs.volunteer_count > {1}
--? digs with more than 1 fossil => SELECT digs.title HAVING COUNT fossils > {1}
--? What is the most common rock among quarries with at least 3 beds? => SELECT quarries.rock WHERE quarries.number_of_beds >= {3} ORDER COUNT quarries DESC TOP 1
--? How many quarries have had at least two digs? => SELECT COUNT quarries HAVING COUNT digs >= {two}
--? accession numbers of the holotypes => SELECT fossils.accession_no WHERE holotypes
--? Find the average insured value of holotypes. => SELECT AVG fossils.insured_value WHERE holotypes
--? Find the average insured value of fossils. => SELECT AVG fossils.insured_value
--? How many collectors have ever led a dig? => SELECT COUNT collectors WHERE digs
--? Show the title and year of digs that turned up some fossil. => SELECT digs.title , digs.year WHERE fossils
--? which countries produced a holotype => SELECT DISTINCT quarries.country WHERE holotypes
--? What genus is the heaviest holotype? => SELECT fossils.genus WHERE holotypes ORDER fossils.weight_kg DESC TOP 1
--? List the digs whose funds awarded are smaller than the funds spent. => SELECT digs.title WHERE digs.funds_awarded < digs.funds_spent
--? fossils longer than F-1001 => SELECT fossils.accession_no WHERE fossils.length_cm > [ SELECT fossils.length_cm WHERE fossils.accession_no = {F-1001} ]
--? Find the collectors born before every professional collector. => SELECT collectors.name WHERE collectors.birth_year < [ SELECT MIN collectors.birth_year WHERE collectors.status = {professional} ]
--? Which digs spent more than the average? => SELECT digs.title WHERE digs.funds_spent > [ SELECT AVG digs.funds_spent ]
--? Who led at least 2 digs before 2010? => SELECT collectors.name WHERE digs.year < {2010} HAVING COUNT digs >= {2}
--? Show the periods with a total insured value above 50000 and an average weight below 10 kg. => SELECT fossils.period HAVING SUM fossils.insured_value > {50000} AND AVG fossils.weight_kg < {10}
--? Name the quarries, except those with at least two digs. => SELECT quarries.name HAVING COUNT digs < {two}
--? Find the countries where digs after 2000 spent more than 20000 in total. => SELECT quarries.country WHERE digs.year > {2000} HAVING SUM digs.funds_spent > {20000}
--? collectors oldest to youngest => SELECT collectors.name ORDER collectors.birth_year ASC
--? List the digs ordered by how many fossils each yielded, most first. => SELECT digs.title ORDER COUNT fossils DESC
--? Show each period and its number of fossils in descending order of that number. => SELECT fossils.period , COUNT fossils ORDER COUNT fossils DESC
--? accession numbers, lightest fossil first => SELECT fossils.accession_no ORDER fossils.weight_kg ASC
--? Ilse Brandt's fossils => SELECT fossils.accession_no WHERE collectors.name = {Ilse Brandt}
--? how many fossils does June Park have => SELECT COUNT fossils WHERE collectors.name = {June Park}
--? how many fossils were identified by Otto Kern => SELECT COUNT fossils WHERE fossils.identified_by = {Otto Kern}
--? What genus is Ilse Brandt's longest fossil? => SELECT fossils.genus WHERE collectors.name = {Ilse Brandt} ORDER fossils.length_cm DESC TOP 1
--? Which quarry did F-1377 come from? => SELECT quarries.name WHERE fossils.accession_no = {F-1377}
--? who has dug at DE-07 => SELECT collectors.name WHERE quarries.site_code = {DE-07}
--? journals for the Messel holotypes => SELECT holotypes.journal WHERE quarries.name = {Messel}
--? What country is the Marrella from? => SELECT quarries.country WHERE fossils.genus = {Marrella}
--? Which quarry yielded the most fossils? => SELECT quarries.name ORDER COUNT fossils DESC TOP 1
--? Whose digs found the greatest total insured value? => SELECT collectors.name ORDER SUM fossils.insured_value DESC TOP 1
--? Find the country with the most holotypes. => SELECT quarries.country ORDER COUNT holotypes DESC TOP 1
--? who was awarded the most funds overall => SELECT collectors.name ORDER SUM digs.funds_awarded DESC TOP 1
--? What did Spinosaurus eat? => SELECT ? WHERE fossils.genus = {Spinosaurus}
--? How deep is the Walcott quarry? => SELECT ? WHERE quarries.name = {Walcott}
--? which shelf is F-1240 on => SELECT ? WHERE fossils.accession_no = {F-1240}
--? How many weeks did Red Beds last? => SELECT ? WHERE digs.title = {Red Beds}
