CREATE TABLE park (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
CREATE TABLE ride (id INTEGER PRIMARY KEY, name TEXT, length INTEGER, height INTEGER);
CREATE TABLE manufacturer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE inspector (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE owner (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE ride_manufacturer (ride REFERENCES ride, manufacturer REFERENCES manufacturer);
CREATE TABLE ride_inspector (ride REFERENCES ride, inspector REFERENCES inspector);
CREATE TABLE park_ride (park REFERENCES park, ride REFERENCES ride);
CREATE TABLE park_owner (park REFERENCES park, owner REFERENCES owner);
CREATE TABLE manufacturer_partner (manufacturer REFERENCES manufacturer, partner REFERENCES person);
CREATE TABLE ride_date (ride REFERENCES ride, date DATE);
INSERT INTO park VALUES (1,'Funland',80),(2,'Wild Bay',140),(3,'Starport',60),(4,'Elf Wood',25);
INSERT INTO ride VALUES (1,'Viper',120,45),(2,'Log Drop',240,18),(3,'Comet',95,62),(4,'Teacups',180,3);
INSERT INTO manufacturer VALUES (1,'Loopco'),(2,'Stahl'),(3,'Apex Steel'),(4,'Zamba');
INSERT INTO inspector VALUES (1,'Stahl'),(2,'Gus Lind'),(3,'Amy Cho'),(4,'Loopco');
INSERT INTO owner VALUES (1,'Zamba'),(2,'Amy Cho'),(3,'Loopco'),(4,'Merrow');
INSERT INTO person VALUES (1,'Gus Lind'),(2,'Amy Cho'),(3,'Raj Sen'),(4,'Pia Holt');
INSERT INTO ride_manufacturer VALUES (1,1),(2,1),(3,2),(4,4);
INSERT INTO ride_inspector VALUES (1,1),(2,2),(3,4),(4,3);
INSERT INTO park_ride VALUES (1,1),(1,2),(3,3),(4,4);
INSERT INTO park_owner VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO manufacturer_partner VALUES (1,1),(1,3),(2,2),(4,4);
INSERT INTO ride_date VALUES (1,'1988-04-01'),(2,'1996-05-01'),(3,'2010-06-01'),(4,'1975-03-01');
--? Loopco attractions => SELECT ride.name WHERE manufacturer.name = {Loopco}
--? rides by Zamba => SELECT ride.name WHERE manufacturer.name = {Zamba}
--? Loopco's coasters from the 1980s => SELECT ride.name WHERE manufacturer.name = {Loopco} AND ride_date.date = {1980s}
--? What did Stahl put up? => SELECT ride.name WHERE manufacturer.name = {Stahl}
--? what did Stahl inspect => SELECT ride.name WHERE inspector.name = {Stahl}
--? What does Zamba own? => SELECT park.name WHERE owner.name = {Zamba}
--? who built Comet => SELECT manufacturer.name WHERE ride.name = {Comet}
--? Who checked Teacups? => SELECT inspector.name WHERE ride.name = {Teacups}
--? Which Loopco rides did Stahl inspect? => SELECT ride.name WHERE manufacturer.name = {Loopco} AND inspector.name = {Stahl}
--? Stahl coasters inspected by Loopco => SELECT ride.name WHERE manufacturer.name = {Stahl} AND inspector.name = {Loopco}
--? Funland attractions Gus Lind checked => SELECT ride.name WHERE park.name = {Funland} AND inspector.name = {Gus Lind}
--? Loopco rides in parks Zamba owns => SELECT ride.name WHERE manufacturer.name = {Loopco} AND owner.name = {Zamba}
--? What did Stahl build at Starport? => SELECT ride.name WHERE manufacturer.name = {Stahl} AND park.name = {Starport}
--? partners of the firm that made Viper => SELECT person.name WHERE ride.name = {Viper}
--? What did Raj Sen's firm build? => SELECT ride.name WHERE person.name = {Raj Sen}
--? Who owns the park with Log Drop? => SELECT owner.name WHERE ride.name = {Log Drop}
--? parks with rides from Pia Holt's company => SELECT park.name WHERE person.name = {Pia Holt}
--? who has built for Elf Wood => SELECT manufacturer.name WHERE park.name = {Elf Wood}
--? Apex Steel's partners => SELECT person.name WHERE manufacturer.name = {Apex Steel}
--? How many Stahl attractions are there? => SELECT COUNT ride WHERE manufacturer.name = {Stahl}
--? how many rides has Loopco inspected => SELECT COUNT ride WHERE inspector.name = {Loopco}
--? number of resorts Amy Cho owns => SELECT COUNT park WHERE owner.name = {Amy Cho}
--? count Loopco rides at Funland => SELECT COUNT ride WHERE manufacturer.name = {Loopco} AND park.name = {Funland}
--? How long does Viper last? => SELECT ride.length WHERE ride.name = {Viper}
--? how many seconds is Teacups => SELECT ride.length WHERE ride.name = {Teacups}
--? How many acres is Wild Bay? => SELECT park.size WHERE park.name = {Wild Bay}
--? Loopco coasters taller than 30 metres => SELECT ride.name WHERE manufacturer.name = {Loopco} AND ride.height > {30}
--? total acres Merrow owns => SELECT SUM park.size WHERE owner.name = {Merrow}
--? Zamba's oldest attraction => SELECT ride.name WHERE manufacturer.name = {Zamba} ORDER ride_date.date ASC TOP 1
--? newest thing at Funland => SELECT ride.name WHERE park.name = {Funland} ORDER ride_date.date DESC TOP 1
--? timeline of Loopco rides, earliest first => SELECT ride.name , ride_date.date WHERE manufacturer.name = {Loopco} ORDER ride_date.date ASC
--? when did Comet open => SELECT ride_date.date WHERE ride.name = {Comet}
--? Stahl rides opened each year => SELECT YEAR ride_date.date , COUNT ride WHERE manufacturer.name = {Stahl}
--? Loopco rides per park => SELECT park.name , COUNT ride WHERE manufacturer.name = {Loopco}
--? how many Funland rides did each inspector check => SELECT inspector.name , COUNT ride WHERE park.name = {Funland}
--? Which park has the most Loopco rides? => SELECT park.name WHERE manufacturer.name = {Loopco} ORDER COUNT ride DESC TOP 1
--? makers with more than 1 ride => SELECT manufacturer.name HAVING COUNT ride > {1}
--? Loopco's rides Gus Lind has not inspected => SELECT ride.name WHERE manufacturer.name = {Loopco} AND NONE [ inspector.name = {Gus Lind} ]
--? Amy Cho's parks with no Stahl rides => SELECT park.name WHERE owner.name = {Amy Cho} AND NONE [ manufacturer.name = {Stahl} ]
--? Starport rides never inspected => SELECT ride.name WHERE park.name = {Starport} AND NONE [ inspector ]
--? Is Viper a Stahl coaster? => WHETHER SELECT ride.name WHERE ride.name = {Viper} AND manufacturer.name = {Stahl}
--? does Loopco own Starport => WHETHER SELECT park.name WHERE owner.name = {Loopco} AND park.name = {Starport}
--? Are all Funland rides by Loopco? => WHETHER SELECT ride.name WHERE park.name = {Funland} EVERY manufacturer.name = {Loopco}
--? Where is Comet? => SELECT park.name WHERE ride.name = {Comet}
--? who made the tallest ride => SELECT manufacturer.name ORDER ride.height DESC TOP 1
--? rides higher than Viper => SELECT ride.name WHERE ride.height > [ SELECT ride.height WHERE ride.name = {Viper} ]
--? Whose rides has Amy Cho inspected? => SELECT manufacturer.name WHERE inspector.name = {Amy Cho}
--? average seconds of a Zamba ride => SELECT AVG ride.length WHERE manufacturer.name = {Zamba}
--? parks above 70 acres => SELECT park.name WHERE park.size > {70}
--? Gus Lind is a partner where => SELECT manufacturer.name WHERE person.name = {Gus Lind}
--? what can I go on at Elf Wood => SELECT ride.name WHERE park.name = {Elf Wood}
--? three tallest Loopco builds => SELECT ride.name WHERE manufacturer.name = {Loopco} ORDER ride.height DESC TOP {three}
--? parks that only have Zamba rides => SELECT park.name WHERE ONLY [ manufacturer.name = {Zamba} ]
--? anything opened since 2000 => SELECT ride.name WHERE ride_date.date >= {2000}
--? Who inspects at parks Merrow owns? => SELECT inspector.name WHERE owner.name = {Merrow}
--? how high is Log Drop => SELECT ride.height WHERE ride.name = {Log Drop}
--? How fast is Comet? => SELECT ? WHERE ride.name = {Comet}
--? Funland ticket price => SELECT ? WHERE park.name = {Funland}
--? wooden Stahl coasters => SELECT ride.name WHERE ? = {wooden} AND manufacturer.name = {Stahl}
--? will I feel sick => ?
