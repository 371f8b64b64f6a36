CREATE TABLE staff (staff_no INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, dob DATE, hourly_pay REAL, home_town TEXT);
CREATE TABLE apprentices (staff_no INTEGER PRIMARY KEY REFERENCES staff(staff_no), college TEXT, intake_year INTEGER);
CREATE TABLE clubs (club_no INTEGER PRIMARY KEY, abbreviation TEXT, club_name TEXT, sport TEXT, shire TEXT, founded_year INTEGER, team_count INTEGER);
CREATE TABLE jobs (job_no INTEGER PRIMARY KEY, club_no INTEGER REFERENCES clubs(club_no), staff_no INTEGER REFERENCES staff(staff_no), date_received DATE, date_promised DATE, date_collected DATE, deposit REAL);
CREATE TABLE trophies (trophy_no INTEGER PRIMARY KEY, job_no INTEGER REFERENCES jobs(job_no), inscription TEXT, finish TEXT, shape TEXT, height_mm INTEGER, price REAL, number_of_letters INTEGER, donated_by TEXT);
INSERT INTO staff VALUES (1,'Nell','Grant','1968-04-02',19,'Stroud'),(2,'Ivo','Marsh','2003-09-15',9,'Tetbury'),(3,'Pia','Kaur','2001-12-01',11,'Stroud'),(4,'Gus','Reed','1980-06-27',17,'Frome'),(5,'Una','Boyd','2005-02-18',8,'Frome');
INSERT INTO apprentices VALUES (2,'Brunel',2022),(3,'Holts',2020),(5,'Brunel',2024);
INSERT INTO clubs VALUES (1,'VHR','Vale Harriers','athletics','Dorset',1921,4),(2,'OAK','Oakley Bowmen','archery','Somerset',1975,1),(3,'RVO','River Otters','swimming','Dorset',2003,6),(4,'MLC','Mill Lane','cricket','Surrey',1888,3),(5,'KST','Kestrels','archery','Surrey',2015,2);
INSERT INTO jobs VALUES (1,1,1,'2024-02-01','2024-02-15','2024-02-20',50),(2,3,2,'2024-05-10','2024-05-24','2024-05-22',20),(3,1,4,'2023-09-04','2023-09-18','2023-09-18',35),(4,4,1,'2024-08-30','2024-09-13',NULL,80),(5,2,3,'2022-03-12','2022-03-26','2022-04-02',10);
INSERT INTO trophies VALUES (1,1,'Road Champion','silver','cup',320,85,12,'Mill Lane'),(2,1,'Best Newcomer','bronze','shield',180,30,12,'River Otters'),(3,2,'Gala Winner','gold','cup',250,60,10,'Vale Harriers'),(4,4,'Top Bat','silver','plate',200,72,6,'Vale Harriers'),(5,5,'Golden Arrow','gold','shield',280,48,11,'Kestrels');
--? Show the inscription, shape and height of the silver trophies, from cheapest to dearest. => SELECT trophies.inscription , trophies.shape , trophies.height_mm WHERE trophies.finish = {silver} ORDER trophies.price ASC
--? Find the job number, date promised and club name of the jobs not yet collected. => SELECT jobs.job_no , jobs.date_promised , clubs.club_name WHERE jobs.date_collected MISSING
--? List the date collected, date received and deposit of all jobs in descending order of deposit. => SELECT jobs.date_collected , jobs.date_received , jobs.deposit ORDER jobs.deposit DESC
--? What are the abbreviation, sport, shire and team count of clubs founded before 2000? => SELECT clubs.abbreviation , clubs.sport , clubs.shire , clubs.team_count WHERE clubs.founded_year < {2000}
--? first name, college and hourly pay of apprentices, youngest first => SELECT staff.first_name , apprentices.college , staff.hourly_pay ORDER staff.dob DESC
--? For trophies taller than 220 mm, give the finish, the price and the date the job was received. => SELECT trophies.finish , trophies.price , jobs.date_received WHERE trophies.height_mm > {220}
--? surname, dob and pay for Frome staff => SELECT staff.last_name , staff.dob , staff.hourly_pay WHERE staff.home_town = {Frome}
--? Return the founding year, name and sport of Dorset clubs, sorted alphabetically by abbreviation. => SELECT clubs.founded_year , clubs.club_name , clubs.sport WHERE clubs.shire = {Dorset} ORDER clubs.abbreviation ASC
--? What are the greatest height and price of the cups? => SELECT MAX trophies.height_mm , MAX trophies.price WHERE trophies.shape = {cups}
--? For each finish, give the minimum, maximum and total price of trophies at least 200 mm tall. => SELECT trophies.finish , MIN trophies.price , MAX trophies.price , SUM trophies.price WHERE trophies.height_mm >= {200}
--? average height and number of letters per shape => SELECT trophies.shape , AVG trophies.height_mm , AVG trophies.number_of_letters
--? Find the mean and the largest deposit on jobs received after 2022. => SELECT AVG jobs.deposit , MAX jobs.deposit WHERE jobs.date_received > {2022}
--? For each shire, show the earliest and latest founding year. => SELECT clubs.shire , MIN clubs.founded_year , MAX clubs.founded_year
--? how many Stroud staff and their lowest pay => SELECT COUNT staff , MIN staff.hourly_pay WHERE staff.home_town = {Stroud}
--? gold shields at 50 or less => SELECT trophies.inscription WHERE trophies.finish = {gold} AND trophies.shape = {shields} AND trophies.price <= {50}
--? Find the archery clubs founded in 1975 or before. => SELECT clubs.club_name WHERE clubs.sport = {archery} AND clubs.founded_year <= {1975}
--? Show the abbreviations of clubs founded before 1900 or after 2010. => SELECT clubs.abbreviation WHERE clubs.founded_year < {1900} OR clubs.founded_year > {2010}
--? Which clubs in Surrey shire play a sport other than cricket and were founded in 2015 or later? => SELECT clubs.club_name WHERE clubs.shire = {Surrey} AND clubs.sport != {cricket} AND clubs.founded_year >= {2015}
--? Who is paid over 10 an hour but doesn't live in Stroud? => SELECT staff.name WHERE staff.hourly_pay > {10} AND staff.home_town != {Stroud}
--? Count the Dorset jobs received in 2024 whose deposit is at most 30. => SELECT COUNT jobs WHERE clubs.shire = {Dorset} AND jobs.date_received = {2024} AND jobs.deposit <= {30}
--? Brunel college apprentices from the 2023 intake or later => SELECT staff.name WHERE apprentices.college = {Brunel} AND apprentices.intake_year >= {2023}
--? clubs with at least two teams => SELECT clubs.club_name WHERE clubs.team_count >= {two}
--? clubs with at least two jobs => SELECT clubs.club_name HAVING COUNT jobs >= {two}
--? Find the shire that is most common among clubs with more than 1 team. => SELECT clubs.shire WHERE clubs.team_count > {1} ORDER COUNT clubs DESC TOP 1
--? Which jobs have more than 1 trophy? => SELECT jobs.job_no HAVING COUNT trophies > {1}
--? Who are the apprentices? => SELECT staff.name WHERE apprentices
--? Show the last name and home town of each apprentice. => SELECT staff.last_name , staff.home_town WHERE apprentices
--? Show the last name and home town of each staff member. => SELECT staff.last_name , staff.home_town
--? highest hourly pay of an apprentice => SELECT MAX staff.hourly_pay WHERE apprentices
--? How many sports are represented by clubs that have placed a job? => SELECT COUNT clubs.sport WHERE jobs
--? What is the average team count of clubs that have some trophy? => SELECT AVG clubs.team_count WHERE trophies
--? how many staff have had a job => SELECT COUNT staff WHERE jobs
--? Find the jobs whose date collected is later than the date promised. => SELECT jobs.job_no WHERE jobs.date_collected > jobs.date_promised
--? Which clubs were founded before any club from Dorset? => SELECT clubs.club_name WHERE clubs.founded_year < [ SELECT MIN clubs.founded_year WHERE clubs.shire = {Dorset} ]
--? who is older than Pia Kaur => SELECT staff.name WHERE staff.dob < [ SELECT staff.dob WHERE staff.name = {Pia Kaur} ]
--? Show the inscription and finish of trophies that are taller than the average trophy. => SELECT trophies.inscription , trophies.finish WHERE trophies.height_mm > [ SELECT AVG trophies.height_mm ]
--? Which staff took at least 2 jobs with a deposit over 40? => SELECT staff.name WHERE jobs.deposit > {40} HAVING COUNT jobs >= {2}
--? List the shapes with more than one trophy and a mean price of at least 50. => SELECT trophies.shape HAVING COUNT trophies > {one} AND AVG trophies.price >= {50}
--? Give the names of all clubs apart from those with two or more trophies. => SELECT clubs.club_name EXCEPT SELECT clubs.club_name HAVING COUNT trophies >= {two}
--? clubs that spent over 75 in total on silver trophies => SELECT clubs.club_name WHERE trophies.finish = {silver} HAVING SUM trophies.price > {75}
--? staff, youngest to oldest => SELECT staff.name ORDER staff.dob DESC
--? Put the clubs in order of how many trophies each has, fewest first. => SELECT clubs.club_name ORDER COUNT trophies ASC
--? Show the sports and their club counts from the most common sport down. => SELECT clubs.sport , COUNT clubs ORDER COUNT clubs DESC
--? inscriptions from the tallest trophy to the shortest => SELECT trophies.inscription ORDER trophies.height_mm DESC
--? Vale Harriers' trophies => SELECT trophies.inscription WHERE clubs.club_name = {Vale Harriers}
--? trophies donated by Vale Harriers => SELECT trophies.inscription WHERE trophies.donated_by = {Vale Harriers}
--? What is Mill Lane's tallest trophy? => SELECT trophies.inscription WHERE clubs.club_name = {Mill Lane} ORDER trophies.height_mm DESC TOP 1
--? number of trophies for River Otters => SELECT COUNT trophies WHERE clubs.club_name = {River Otters}
--? Who engraved Golden Arrow? => SELECT staff.name WHERE trophies.inscription = {Golden Arrow}
--? who's done work for VHR => SELECT staff.name WHERE clubs.abbreviation = {VHR}
--? What do RVO's trophies come to? => SELECT SUM trophies.price WHERE clubs.abbreviation = {RVO}
--? Which clubs has Nell Grant served? => SELECT clubs.club_name WHERE staff.name = {Nell Grant}
--? Who engraved the most trophies? => SELECT staff.name ORDER COUNT trophies DESC TOP 1
--? Which club has the highest total trophy price? => SELECT clubs.club_name ORDER SUM trophies.price DESC TOP 1
--? who has cut the most letters overall => SELECT staff.name ORDER SUM trophies.number_of_letters DESC TOP 1
--? Find the sport with the largest number of jobs. => SELECT clubs.sport ORDER COUNT jobs DESC TOP 1
--? How many players do the Kestrels have? => SELECT ? WHERE clubs.club_name = {Kestrels}
--? When was Gus Reed hired? => SELECT ? WHERE staff.name = {Gus Reed}
--? Which font is Top Bat in? => SELECT ? WHERE trophies.inscription = {Top Bat}
--? average weight of the gold cups => SELECT AVG ? WHERE trophies.finish = {gold} AND trophies.shape = {cups}
