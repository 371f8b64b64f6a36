CREATE TABLE contributor (id INTEGER PRIMARY KEY, name TEXT, country TEXT, age INTEGER, joined DATE);
CREATE TABLE painter (contributor_id INTEGER PRIMARY KEY REFERENCES contributor(id), medium TEXT, award_count INTEGER);
CREATE TABLE artwork (id INTEGER PRIMARY KEY, contributor_id INTEGER REFERENCES contributor(id), subject TEXT, fee REAL);
CREATE TABLE puzzle (id INTEGER PRIMARY KEY, sku TEXT, title TEXT, artwork_id INTEGER REFERENCES artwork(id), material TEXT, piece_count INTEGER, release_year INTEGER, price REAL, rating REAL, suggested_by TEXT);
CREATE TABLE print_run (id INTEGER PRIMARY KEY, factory TEXT, date_booked DATE, date_delivered DATE, quoted_cost REAL, final_cost REAL);
CREATE TABLE run_line (id INTEGER PRIMARY KEY, print_run_id INTEGER REFERENCES print_run(id), puzzle_id INTEGER REFERENCES puzzle(id), boxes INTEGER, number_of_rejects INTEGER);
INSERT INTO contributor VALUES (1,'Mia Lund','Sweden',34,'2018-02-01'),(2,'Jo Okafor','Nigeria',47,'2012-05-14'),(3,'Rene Blanc','France',61,'2009-09-09'),(4,'Aki Mori','Japan',29,'2022-03-20'),(5,'Luc Petit','France',40,'2016-11-02');
INSERT INTO painter VALUES (1,'gouache',2),(3,'oil',5),(4,'ink',0);
INSERT INTO artwork VALUES (1,1,'wildlife',600),(2,3,'landscape',1200),(3,1,'landscape',750),(4,2,'trains',400),(5,4,'wildlife',350);
INSERT INTO puzzle VALUES (1,'PZ-10','Fox Hollow',1,'cardboard',1000,2019,16,4.6,'Rene Blanc'),(2,'PZ-24','Lavender Road',2,'wooden',250,2010,38,4.8,'Mia Lund'),(3,'PZ-31','Frozen Lake',3,'cardboard',2000,2021,24,4.1,'Jo Okafor'),(4,'PZ-47','Night Mail',4,'cardboard',500,2014,12,3.9,'Mia Lund'),(5,'PZ-52','Koi Pond',5,'acrylic',150,2023,30,4.4,'Luc Petit');
INSERT INTO print_run VALUES (1,'Gdansk','2023-01-10','2023-03-01',8000,8600),(2,'Ulm','2023-08-15','2023-09-30',5200,5000),(3,'Gdansk','2024-02-02','2024-04-11',9900,9900),(4,'Breda','2024-09-09',NULL,3000,NULL),(5,'Ulm','2021-05-05','2021-06-20',4100,4700);
INSERT INTO run_line VALUES (1,1,1,3000,12),(2,1,3,1000,0),(3,2,2,400,3),(4,3,1,4000,1),(5,5,4,1500,25);
--? Show the title, piece count and rating of cardboard puzzles, sorted by price from high to low. => SELECT puzzle.title , puzzle.piece_count , puzzle.rating WHERE puzzle.material = {cardboard} ORDER puzzle.price DESC
--? Find the factory, date delivered and final cost of each print run, in order of date booked. => SELECT print_run.factory , print_run.date_delivered , print_run.final_cost ORDER print_run.date_booked ASC
--? List the quoted cost, date booked and id for runs at Ulm. => SELECT print_run.quoted_cost , print_run.date_booked , print_run.id WHERE print_run.factory = {Ulm}
--? For puzzles rated above 4.2, give the sku, title, artwork subject and artwork fee. => SELECT puzzle.sku , puzzle.title , artwork.subject , artwork.fee WHERE puzzle.rating > {4.2}
--? name, medium and country of painters, by age descending => SELECT contributor.name , painter.medium , contributor.country ORDER contributor.age DESC
--? What are the age, name and joining date of French contributors? => SELECT contributor.age , contributor.name , contributor.joined WHERE contributor.country = {French}
--? Return the puzzle title, boxes and number of rejects for run lines of over 900 boxes, fewest boxes first. => SELECT puzzle.title , run_line.boxes , run_line.number_of_rejects WHERE run_line.boxes > {900} ORDER run_line.boxes ASC
--? price, material, release year for PZ-52 => SELECT puzzle.price , puzzle.material , puzzle.release_year WHERE puzzle.sku = {PZ-52}
--? Find the maximum price and rating among puzzles released after 2015. => SELECT MAX puzzle.price , MAX puzzle.rating WHERE puzzle.release_year > {2015}
--? For each subject, what are the average, lowest and highest fee? => SELECT artwork.subject , AVG artwork.fee , MIN artwork.fee , MAX artwork.fee
--? Per factory, total the quoted cost and final cost of runs booked in 2023. => SELECT print_run.factory , SUM print_run.quoted_cost , SUM print_run.final_cost WHERE print_run.date_booked = {2023}
--? total boxes and rejects for Fox Hollow => SELECT SUM run_line.boxes , SUM run_line.number_of_rejects WHERE puzzle.title = {Fox Hollow}
--? Give the mean piece count and price for each material, for puzzles rated at least 4. => SELECT puzzle.material , AVG puzzle.piece_count , AVG puzzle.price WHERE puzzle.rating >= {4}
--? min and max age of contributors from France => SELECT MIN contributor.age , MAX contributor.age WHERE contributor.country = {France}
--? Which cardboard wildlife puzzles came out in 2015 or later? => SELECT puzzle.title WHERE puzzle.material = {cardboard} AND artwork.subject = {wildlife} AND puzzle.release_year >= {2015}
--? Show the skus of puzzles released before 2012 or after 2022. => SELECT puzzle.sku WHERE puzzle.release_year < {2012} OR puzzle.release_year > {2022}
--? Find the puzzles with at most 500 pieces in a material other than acrylic. => SELECT puzzle.title WHERE puzzle.piece_count <= {500} AND puzzle.material != {acrylic}
--? contributors over 30 but not from France => SELECT contributor.name WHERE contributor.age > {30} AND contributor.country != {France}
--? How many runs at the Gdansk factory were booked in 2023 or before with a final cost above 5000? => SELECT COUNT print_run WHERE print_run.factory = {Gdansk} AND print_run.date_booked <= {2023} AND print_run.final_cost > {5000}
--? French oil painters older than 50 => SELECT contributor.name WHERE contributor.country = {French} AND painter.medium = {oil} AND contributor.age > {50}
--? List landscape puzzles priced between 20 and 40 whose rating is not below 4.5. => SELECT puzzle.title WHERE artwork.subject = {landscape} AND puzzle.price BETWEEN {20} {40} AND puzzle.rating >= {4.5}
--? Who has at least 2 awards? => SELECT contributor.name WHERE painter.award_count >= {2}
--? Who has at least 2 artworks? => SELECT contributor.name HAVING COUNT artwork >= {2}
--? What is the most common material among puzzles with more than 200 pieces? => SELECT puzzle.material WHERE puzzle.piece_count > {200} ORDER COUNT puzzle DESC TOP 1
--? How many run lines have at least 1 reject? => SELECT COUNT run_line WHERE run_line.number_of_rejects >= {1}
--? Give me the painters' names. => SELECT contributor.name WHERE painter
--? How old are the painters on average? => SELECT AVG contributor.age WHERE painter
--? How old are the contributors on average? => SELECT AVG contributor.age
--? How many different countries are the painters from? => SELECT COUNT contributor.country WHERE painter
--? Show the title and sku of puzzles that have been in some print run. => SELECT puzzle.title , puzzle.sku WHERE print_run
--? Count the contributors who have an artwork. => SELECT COUNT contributor WHERE artwork
--? lowest rating among puzzles with run lines => SELECT MIN puzzle.rating WHERE run_line
--? Which runs had a final cost higher than the quoted cost? => SELECT print_run.id WHERE print_run.final_cost > print_run.quoted_cost
--? Find the puzzles that are cheaper than every wooden puzzle. => SELECT puzzle.title WHERE puzzle.price < [ SELECT MIN puzzle.price WHERE puzzle.material = {wooden} ]
--? who comes from the same country as Luc Petit => SELECT contributor.name WHERE contributor.country = [ SELECT contributor.country WHERE contributor.name = {Luc Petit} ]
--? Show the title and price of the puzzles rated better than average. => SELECT puzzle.title , puzzle.price WHERE puzzle.rating > [ SELECT AVG puzzle.rating ]
--? Which factories have at least two runs booked after 2022? => SELECT print_run.factory WHERE print_run.date_booked > {2022} HAVING COUNT print_run >= {two}
--? Find the subjects having more than 1 artwork and a total fee of under 1000. => SELECT artwork.subject HAVING COUNT artwork > {1} AND SUM artwork.fee < {1000}
--? List the puzzle titles, leaving out those with at least two run lines. => SELECT puzzle.title EXCEPT SELECT puzzle.title HAVING COUNT run_line >= {two}
--? Swedish contributors paid over 1000 in fees altogether => SELECT contributor.name WHERE contributor.country = {Swedish} HAVING SUM artwork.fee > {1000}
--? puzzles newest to oldest => SELECT puzzle.title ORDER puzzle.release_year DESC
--? Show contributors ordered by how many puzzles each has, starting with the most. => SELECT contributor.name ORDER COUNT puzzle DESC
--? List each factory and its run count in increasing order of the count. => SELECT print_run.factory , COUNT print_run ORDER COUNT print_run ASC
--? sort contributors young to old => SELECT contributor.name ORDER contributor.age ASC
--? puzzles by Mia Lund => SELECT puzzle.title WHERE contributor.name = {Mia Lund}
--? puzzles suggested by Mia Lund => SELECT puzzle.title WHERE puzzle.suggested_by = {Mia Lund}
--? What's Rene Blanc's priciest puzzle? => SELECT puzzle.title WHERE contributor.name = {Rene Blanc} ORDER puzzle.price DESC TOP 1
--? How many puzzles has Jo Okafor got? => SELECT COUNT puzzle WHERE contributor.name = {Jo Okafor}
--? Whose picture is on PZ-31? => SELECT contributor.name WHERE puzzle.sku = {PZ-31}
--? where was Night Mail printed => SELECT print_run.factory WHERE puzzle.title = {Night Mail}
--? How many boxes of PZ-10 did Gdansk make? => SELECT SUM run_line.boxes WHERE puzzle.sku = {PZ-10} AND print_run.factory = {Gdansk}
--? Which titles does Ulm print? => SELECT puzzle.title WHERE print_run.factory = {Ulm}
--? Who has had the most boxes printed? => SELECT contributor.name ORDER SUM run_line.boxes DESC TOP 1
--? Which factory has the most rejects in total? => SELECT print_run.factory ORDER SUM run_line.number_of_rejects DESC TOP 1
--? Find the country of the contributors that accounts for the most puzzles. => SELECT contributor.country ORDER COUNT puzzle DESC TOP 1
--? which puzzle has been in the most print runs => SELECT puzzle.title ORDER COUNT print_run DESC TOP 1
--? How long does Frozen Lake take to solve? => SELECT ? WHERE puzzle.title = {Frozen Lake}
--? What city does Aki Mori live in? => SELECT ? WHERE contributor.name = {Aki Mori}
--? heaviest wooden puzzle => SELECT puzzle.title WHERE puzzle.material = {wooden} ORDER ? DESC TOP 1
--? Who manages the Breda factory? => SELECT ? WHERE print_run.factory = {Breda}
