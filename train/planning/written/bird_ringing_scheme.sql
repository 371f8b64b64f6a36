CREATE TABLE species (species_id INTEGER PRIMARY KEY, code TEXT, common_name TEXT, latin_name TEXT, family TEXT, typical_egg_count INTEGER);
INSERT INTO species VALUES (1,'BLUTI','Blue Tit','Cyanistes caeruleus','Paridae',9),(2,'DUNLI','Dunlin','Calidris alpina','Scolopacidae',4),(3,'GRETI','Great Tit','Parus major','Paridae',8),(4,'PUFFI','Puffin','Fratercula arctica','Alcidae',1),(5,'SNIPE','Snipe','Gallinago gallinago','Scolopacidae',4);
CREATE TABLE ringers (ringer_id INTEGER PRIMARY KEY, name TEXT, country TEXT, permit_year INTEGER, number_of_nets INTEGER);
INSERT INTO ringers VALUES (1,'Elsa Lund','Sweden',1999,6),(2,'Rob Tate','England',2012,2),(3,'Joke Smit','Netherlands',2005,4),(4,'Ian Muir','Scotland',2018,1),(5,'Nils Berg','Sweden',2021,0);
CREATE TABLE trainers (ringer_id INTEGER PRIMARY KEY REFERENCES ringers(ringer_id), speciality TEXT, day_rate INTEGER);
INSERT INTO trainers VALUES (1,'waders',120),(3,'seabirds',90),(4,'waders',75);
CREATE TABLE birds (bird_id INTEGER PRIMARY KEY, ring_number TEXT, species_id INTEGER REFERENCES species(species_id), ringer_id INTEGER REFERENCES ringers(ringer_id), sex TEXT, year_ringed INTEGER, wing_mm INTEGER, tail_mm INTEGER, weight_g REAL);
INSERT INTO birds VALUES (1,'AX-101',1,2,'female',2019,63,52,11),(2,'BT-220',2,1,'male',2008,118,48,49),(3,'EZ-731',4,4,'female',2020,160,45,390),(4,'BT-305',2,1,'female',2014,121,50,53),(5,'AX-188',3,3,'male',2022,75,64,18);
CREATE TABLE recoveries (recovery_id INTEGER PRIMARY KEY, bird_id INTEGER REFERENCES birds(bird_id), recovery_date DATE, place TEXT, state TEXT, distance_km INTEGER, credited_to TEXT);
INSERT INTO recoveries VALUES (1,2,'2010-09-12','Texel','alive',840,'Joke Smit'),(2,2,'2013-01-20','Cadiz','dead',2700,'Rob Tate'),(3,1,'2020-04-03','Ely','alive',3,'Elsa Lund'),(4,3,'2023-02-15','Brest','dead',910,'Public'),(5,4,'2016-08-30','Texel','alive',835,'Joke Smit');
--? Show the latin name, family and code of species, sorted by common name. => SELECT species.latin_name , species.family , species.code ORDER species.common_name ASC
--? List the ring number, tail length, weight and sex of birds ringed after 2010. => SELECT birds.ring_number , birds.tail_mm , birds.weight_g , birds.sex WHERE birds.year_ringed > {2010}
--? For every dead recovery give the place, the date and the ring number, furthest first. => SELECT recoveries.place , recoveries.recovery_date , birds.ring_number WHERE recoveries.state = {dead} ORDER recoveries.distance_km DESC
--? name, speciality and day rate of trainers => SELECT ringers.name , trainers.speciality , trainers.day_rate
--? What are the permit year, name and number of nets of Swedish ringers? => SELECT ringers.permit_year , ringers.name , ringers.number_of_nets WHERE ringers.country = {Swedish}
--? Return the common name, ring number and wing length of each bird in increasing order of wing length. => SELECT species.common_name , birds.ring_number , birds.wing_mm ORDER birds.wing_mm ASC
--? date, place and distance for recoveries credited to Joke Smit => SELECT recoveries.recovery_date , recoveries.place , recoveries.distance_km WHERE recoveries.credited_to = {Joke Smit}
--? Find the year ringed, sex and ringer name for birds under 50 g. Put the heaviest first. => SELECT birds.year_ringed , birds.sex , ringers.name WHERE birds.weight_g < {50} ORDER birds.weight_g DESC
--? average wing and tail length of Dunlin => SELECT AVG birds.wing_mm , AVG birds.tail_mm WHERE species.common_name = {Dunlin}
--? For each family, show the largest and smallest weight of female birds. => SELECT species.family , MAX birds.weight_g , MIN birds.weight_g WHERE birds.sex = {female}
--? Find the total, average and maximum distance of recoveries at Texel. => SELECT SUM recoveries.distance_km , AVG recoveries.distance_km , MAX recoveries.distance_km WHERE recoveries.place = {Texel}
--? What are the minimum weight and wing length for each sex? => SELECT birds.sex , MIN birds.weight_g , MIN birds.wing_mm
--? cheapest and dearest day rate for waders trainers => SELECT MIN trainers.day_rate , MAX trainers.day_rate WHERE trainers.speciality = {waders}
--? Per country, count the ringers and total their nets, for permits from 2005 onwards. => SELECT ringers.country , COUNT ringers , SUM ringers.number_of_nets WHERE ringers.permit_year >= {2005}
--? female Dunlin ringed in 2014 or earlier => SELECT birds.ring_number WHERE birds.sex = {female} AND species.common_name = {Dunlin} AND birds.year_ringed <= {2014}
--? Which ringers got their permit before 2000 or after 2020? => SELECT ringers.name WHERE ringers.permit_year < {2000} OR ringers.permit_year > {2020}
--? Find the species in the Paridae family that lay at most 8 eggs. => SELECT species.common_name WHERE species.family = {Paridae} AND species.typical_egg_count <= {8}
--? Count the alive recoveries over 100 km, but not at Texel. => SELECT COUNT recoveries WHERE recoveries.state = {alive} AND recoveries.distance_km > {100} AND recoveries.place != {Texel}
--? Show ringers from countries other than Sweden whose permit year is 2012 or later. => SELECT ringers.name WHERE ringers.country != {Sweden} AND ringers.permit_year >= {2012}
--? Dutch seabirds trainers => SELECT ringers.name WHERE ringers.country = {Dutch} AND trainers.speciality = {seabirds}
--? How many male birds weigh between 10 and 50 grams and were ringed after 2015? => SELECT COUNT birds WHERE birds.sex = {male} AND birds.weight_g BETWEEN {10} {50} AND birds.year_ringed > {2015}
--? ringers with at least 2 nets => SELECT ringers.name WHERE ringers.number_of_nets >= {2}
--? ringers with at least 2 birds => SELECT ringers.name HAVING COUNT birds >= {2}
--? Which family is most common among species with more than 3 eggs? => SELECT species.family WHERE species.typical_egg_count > {3} ORDER COUNT species DESC TOP 1
--? How many birds have more than one recovery? => SELECT COUNT birds HAVING COUNT recoveries > {one}
--? Who are the trainers? => SELECT ringers.name WHERE trainers
--? Who are the ringers? => SELECT ringers.name
--? Find the average weight of birds that were ever recovered. => SELECT AVG birds.weight_g WHERE recoveries
--? How many species have some recovery? => SELECT COUNT species WHERE recoveries
--? Show the name and country of each trainer in order of permit year. => SELECT ringers.name , ringers.country WHERE trainers ORDER ringers.permit_year ASC
--? how many nets do the trainers have between them => SELECT SUM ringers.number_of_nets WHERE trainers
--? Give the latin names of species for which there is a bird on record. => SELECT species.latin_name WHERE birds
--? birds heavier than BT-220 => SELECT birds.ring_number WHERE birds.weight_g > [ SELECT birds.weight_g WHERE birds.ring_number = {BT-220} ]
--? Find the ring numbers of birds whose tail is shorter than their wing. => SELECT birds.ring_number WHERE birds.tail_mm < birds.wing_mm
--? Which ringers had a permit earlier than all those from England? => SELECT ringers.name WHERE ringers.permit_year < [ SELECT MIN ringers.permit_year WHERE ringers.country = {England} ]
--? List the place and date of recoveries whose distance is below average. => SELECT recoveries.place , recoveries.recovery_date WHERE recoveries.distance_km < [ SELECT AVG recoveries.distance_km ]
--? Which species have two or more female birds? => SELECT species.common_name WHERE birds.sex = {female} HAVING COUNT birds >= {two}
--? Show the places with at least 2 recoveries and a maximum distance under 1000 km. => SELECT recoveries.place HAVING COUNT recoveries >= {2} AND MAX recoveries.distance_km < {1000}
--? every ringer except those with 2 or more birds => SELECT ringers.name HAVING COUNT birds < {2}
--? Considering only birds ringed since 2010, find the families with a mean weight over 40 g. => SELECT species.family WHERE birds.year_ringed >= {2010} HAVING AVG birds.weight_g > {40}
--? birds lightest to heaviest => SELECT birds.ring_number ORDER birds.weight_g ASC
--? Rank the ringers by how many birds each has ringed. => SELECT ringers.name ORDER COUNT birds DESC
--? Show each place and its number of recoveries, from most to fewest. => SELECT recoveries.place , COUNT recoveries ORDER COUNT recoveries DESC
--? latin names in reverse alphabetical order => SELECT species.latin_name ORDER species.latin_name DESC
--? Elsa Lund's recoveries => SELECT recoveries.recovery_id WHERE ringers.name = {Elsa Lund}
--? how many recoveries does Rob Tate have => SELECT COUNT recoveries WHERE ringers.name = {Rob Tate}
--? How many recoveries are credited to Rob Tate? => SELECT COUNT recoveries WHERE recoveries.credited_to = {Rob Tate}
--? Where was Elsa Lund's furthest recovery? => SELECT recoveries.place WHERE ringers.name = {Elsa Lund} ORDER recoveries.distance_km DESC TOP 1
--? who rings DUNLI => SELECT ringers.name WHERE species.code = {DUNLI}
--? What species turned up in Cadiz? => SELECT species.common_name WHERE recoveries.place = {Cadiz}
--? Where have puffins been found? => SELECT recoveries.place WHERE species.common_name = {puffins}
--? species ringed by Ian Muir => SELECT species.common_name WHERE ringers.name = {Ian Muir}
--? Which species is recovered most often? => SELECT species.common_name ORDER COUNT recoveries DESC TOP 1
--? Whose birds travelled the greatest total distance? => SELECT ringers.name ORDER SUM recoveries.distance_km DESC TOP 1
--? which country ringed the most birds => SELECT ringers.country ORDER COUNT birds DESC TOP 1
--? Find the ringer with the most dead recoveries. => SELECT ringers.name WHERE recoveries.state = {dead} ORDER COUNT recoveries DESC TOP 1
--? What does a Snipe eat? => SELECT ? WHERE species.common_name = {Snipe}
--? Who is the youngest ringer? => SELECT ringers.name ORDER ? DESC TOP 1
--? bill length of EZ-731 => SELECT ? WHERE birds.ring_number = {EZ-731}
--? What colour are Blue Tit eggs? => SELECT ? WHERE species.common_name = {Blue Tit}
