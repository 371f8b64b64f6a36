CREATE TABLE banquet (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE dish (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE chef (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE critic (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE host (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE brigade (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE dish_chef (dish REFERENCES dish, chef REFERENCES chef);
CREATE TABLE dish_critic (dish REFERENCES dish, critic REFERENCES critic);
CREATE TABLE banquet_dish (banquet REFERENCES banquet, dish REFERENCES dish);
CREATE TABLE banquet_host (banquet REFERENCES banquet, host REFERENCES host);
CREATE TABLE brigade_member (brigade REFERENCES brigade, member REFERENCES chef);
CREATE TABLE banquet_date (banquet REFERENCES banquet, date DATE);
INSERT INTO banquet VALUES (1,'Jubilee',5),(2,'Midsummer',4),(3,'Truffle Night',3),(4,'Founders',6);
INSERT INTO dish VALUES (1,'Eel Pie','smoked eel in pastry'),(2,'Pavlova','meringue'),(3,'Bisque','lobster soup'),(4,'Wellington','beef in pastry');
INSERT INTO chef VALUES (1,'Remy Roux'),(2,'Ivy Tan'),(3,'Omar Aziz'),(4,'Gia Ferri');
INSERT INTO critic VALUES (1,'Ivy Tan'),(2,'Remy Roux'),(3,'Hal Grim'),(4,'Gia Ferri');
INSERT INTO host VALUES (1,'Hal Grim'),(2,'Omar Aziz'),(3,'Copper Pot'),(4,'Ivy Tan');
INSERT INTO brigade VALUES (1,'Copper Pot'),(2,'Saffron'),(3,'Ember'),(4,'Larder');
INSERT INTO dish_chef VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO dish_critic VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO banquet_dish VALUES (1,1),(1,2),(2,3),(4,4);
INSERT INTO banquet_host VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO brigade_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO banquet_date VALUES (1,'2012-06-04'),(2,'2017-06-21'),(3,'2021-11-12'),(4,'2024-01-20');
--? Ivy Tan's dishes => SELECT dish.name WHERE chef.name = {Ivy Tan}
--? recipes by Remy Roux => SELECT dish.name WHERE chef.name = {Remy Roux}
--? Remy Roux plates served in 2012 => SELECT dish.name WHERE chef.name = {Remy Roux} AND banquet_date.date = {2012}
--? What did Omar Aziz cook up? => SELECT dish.name WHERE chef.name = {Omar Aziz}
--? what did Omar Aziz host => SELECT banquet.name WHERE host.name = {Omar Aziz}
--? food Ivy Tan reviewed => SELECT dish.name WHERE critic.name = {Ivy Tan}
--? Who made Bisque? => SELECT chef.name WHERE dish.name = {Bisque}
--? who threw Jubilee => SELECT host.name WHERE banquet.name = {Jubilee}
--? Which Remy Roux dishes did Ivy Tan review? => SELECT dish.name WHERE chef.name = {Remy Roux} AND critic.name = {Ivy Tan}
--? Ivy Tan creations reviewed by Remy Roux => SELECT dish.name WHERE chef.name = {Ivy Tan} AND critic.name = {Remy Roux}
--? Which courses of Jubilee did Ivy Tan cook? => SELECT dish.name WHERE banquet.name = {Jubilee} AND chef.name = {Ivy Tan}
--? Which member of Copper Pot made Eel Pie? => SELECT chef.name WHERE brigade.name = {Copper Pot} AND dish.name = {Eel Pie}
--? feasts Hal Grim hosted with Remy Roux food => SELECT banquet.name WHERE host.name = {Hal Grim} AND chef.name = {Remy Roux}
--? Which brigades cooked at Midsummer? => SELECT brigade.name WHERE banquet.name = {Midsummer}
--? hosts who served food by Saffron members => SELECT host.name WHERE brigade.name = {Saffron}
--? Who hosted the dinner where Wellington was served? => SELECT host.name WHERE dish.name = {Wellington}
--? who has reviewed Omar Aziz's cooking => SELECT critic.name WHERE chef.name = {Omar Aziz}
--? Who's in Ember? => SELECT chef.name WHERE brigade.name = {Ember}
--? Gia Ferri's kitchen team => SELECT brigade.name WHERE chef.name = {Gia Ferri}
--? How many Ivy Tan recipes? => SELECT COUNT dish WHERE chef.name = {Ivy Tan}
--? how many dinners did Ivy Tan host => SELECT COUNT banquet WHERE host.name = {Ivy Tan}
--? number of courses at Jubilee => SELECT COUNT dish WHERE banquet.name = {Jubilee}
--? count Remy Roux dishes Hal Grim reviewed => SELECT COUNT dish WHERE chef.name = {Remy Roux} AND critic.name = {Hal Grim}
--? How many hours was Founders? => SELECT banquet.length WHERE banquet.name = {Founders}
--? how long did Truffle Night go on => SELECT banquet.length WHERE banquet.name = {Truffle Night}
--? feasts lasting more than 4 hours => SELECT banquet.name WHERE banquet.length > {4}
--? total hours Hal Grim hosted => SELECT SUM banquet.length WHERE host.name = {Hal Grim}
--? latest dinner with a Remy Roux dish => SELECT banquet.name WHERE chef.name = {Remy Roux} ORDER banquet_date.date DESC TOP 1
--? first feast Copper Pot hosted => SELECT banquet.name WHERE host.name = {Copper Pot} ORDER banquet_date.date ASC TOP 1
--? dinners in date order => SELECT banquet.name ORDER banquet_date.date ASC
--? When was Pavlova served? => SELECT banquet_date.date WHERE dish.name = {Pavlova}
--? Remy Roux dishes served per year => SELECT YEAR banquet_date.date , COUNT dish WHERE chef.name = {Remy Roux}
--? Jubilee courses per cook => SELECT chef.name , COUNT dish WHERE banquet.name = {Jubilee}
--? banquets per host since 2015 => SELECT host.name , COUNT banquet WHERE banquet_date.date >= {2015}
--? Which Copper Pot member has the most dishes? => SELECT chef.name WHERE brigade.name = {Copper Pot} ORDER COUNT dish DESC TOP 1
--? cooks with at least 2 recipes => SELECT chef.name HAVING COUNT dish >= {2}
--? Copper Pot members who never cooked a dish => SELECT chef.name WHERE brigade.name = {Copper Pot} AND NONE [ dish ]
--? Remy Roux's plates Hal Grim hasn't reviewed => SELECT dish.name WHERE chef.name = {Remy Roux} AND NONE [ critic.name = {Hal Grim} ]
--? Ivy Tan dishes never served at a banquet => SELECT dish.name WHERE chef.name = {Ivy Tan} AND NONE [ banquet ]
--? Is Pavlova Remy Roux's? => WHETHER SELECT dish.name WHERE dish.name = {Pavlova} AND chef.name = {Remy Roux}
--? Did Gia Ferri review Wellington? => WHETHER SELECT dish.name WHERE critic.name = {Gia Ferri} AND dish.name = {Wellington}
--? was Bisque served at Founders => WHETHER SELECT dish.name WHERE dish.name = {Bisque} AND banquet.name = {Founders}
--? What is Eel Pie? => SELECT dish.description WHERE dish.name = {Eel Pie}
--? Omar Aziz dishes with pastry => SELECT dish.name WHERE chef.name = {Omar Aziz} AND dish.description HAS {pastry}
--? Midsummer menu => SELECT dish.name WHERE banquet.name = {Midsummer}
--? dinners longer than Jubilee => SELECT banquet.name WHERE banquet.length > [ SELECT banquet.length WHERE banquet.name = {Jubilee} ]
--? who cooked at both Jubilee and Midsummer => SELECT chef.name WHERE banquet.name = {Jubilee} ALSO banquet.name = {Midsummer}
--? Whose food did Hal Grim review? => SELECT chef.name WHERE critic.name = {Hal Grim}
--? who hosted the longest feast => SELECT host.name ORDER banquet.length DESC TOP 1
--? average hours of a banquet => SELECT AVG banquet.length
--? feasts last year => SELECT banquet.name WHERE banquet_date.date = {last year}
--? Founders dishes with their cooks => SELECT dish.name , chef.name WHERE banquet.name = {Founders}
--? most reviewed dish => SELECT dish.name ORDER COUNT critic DESC TOP 1
--? What have Ember members cooked? => SELECT dish.name WHERE brigade.name = {Ember}
--? who cooked for dinners Ivy Tan hosted => SELECT chef.name WHERE host.name = {Ivy Tan}
--? reviewers of Bisque => SELECT critic.name WHERE dish.name = {Bisque}
--? calories in Pavlova => SELECT ? WHERE dish.name = {Pavlova}
--? How many guests came to Jubilee? => SELECT ? WHERE banquet.name = {Jubilee}
--? venue of Founders => SELECT ? WHERE banquet.name = {Founders}
--? what should I make tonight => ?
