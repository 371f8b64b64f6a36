CREATE TABLE collection (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE garment (id INTEGER PRIMARY KEY, name TEXT, length INTEGER);
CREATE TABLE designer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE photographer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE model (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE agency (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE collection_designer (collection REFERENCES collection, designer REFERENCES designer);
CREATE TABLE collection_photographer (collection REFERENCES collection, photographer REFERENCES photographer);
CREATE TABLE collection_garment (collection REFERENCES collection, garment REFERENCES garment);
CREATE TABLE garment_model (garment REFERENCES garment, model REFERENCES model);
CREATE TABLE agency_member (agency REFERENCES agency, member REFERENCES model);
CREATE TABLE collection_date (collection REFERENCES collection, date DATE);
INSERT INTO collection VALUES (1,'Frost','white wool'),(2,'Riviera','linen stripes'),(3,'Noir','evening silk'),(4,'Rust','denim');
INSERT INTO garment VALUES (1,'Snow Cape',130),(2,'Ice Gown',160),(3,'Deck Coat',90),(4,'Raven',150);
INSERT INTO designer VALUES (1,'Coco Lam'),(2,'Yves Dorn'),(3,'Tia Obi'),(4,'Nils Ek');
INSERT INTO photographer VALUES (1,'Yves Dorn'),(2,'Nils Ek'),(3,'Coco Lam'),(4,'Bo Reyes');
INSERT INTO model VALUES (1,'Tia Obi'),(2,'Bo Reyes'),(3,'Coco Lam'),(4,'Ana Ruiz');
INSERT INTO agency VALUES (1,'Poise'),(2,'Stride'),(3,'Faces'),(4,'Norda');
INSERT INTO collection_designer VALUES (1,1),(2,1),(3,2),(4,3);
INSERT INTO collection_photographer VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO collection_garment VALUES (1,1),(1,2),(2,3),(3,4);
INSERT INTO garment_model VALUES (1,1),(2,2),(3,1),(4,3);
INSERT INTO agency_member VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO collection_date VALUES (1,'1997-02-01'),(2,'2003-09-01'),(3,'2011-02-01'),(4,'2019-09-01');
--? Coco Lam's lines => SELECT collection.name WHERE designer.name = {Coco Lam}
--? outfits by Coco Lam => SELECT garment.name WHERE designer.name = {Coco Lam}
--? Coco Lam collections from the 1990s => SELECT collection.name WHERE designer.name = {Coco Lam} AND collection_date.date = {1990s}
--? Tia Obi ranges => SELECT collection.name WHERE designer.name = {Tia Obi}
--? What did Tia Obi wear? => SELECT garment.name WHERE model.name = {Tia Obi}
--? what has Yves Dorn shot => SELECT collection.name WHERE photographer.name = {Yves Dorn}
--? Whose line is Noir? => SELECT designer.name WHERE collection.name = {Noir}
--? who wore Raven => SELECT model.name WHERE garment.name = {Raven}
--? Which Coco Lam collections did Yves Dorn photograph? => SELECT collection.name WHERE designer.name = {Coco Lam} AND photographer.name = {Yves Dorn}
--? Yves Dorn clothes Coco Lam modelled => SELECT garment.name WHERE designer.name = {Yves Dorn} AND model.name = {Coco Lam}
--? Which pieces of Frost did Bo Reyes wear? => SELECT garment.name WHERE collection.name = {Frost} AND model.name = {Bo Reyes}
--? Which member of Poise wore Deck Coat? => SELECT model.name WHERE agency.name = {Poise} AND garment.name = {Deck Coat}
--? lines Bo Reyes shot for Tia Obi => SELECT collection.name WHERE photographer.name = {Bo Reyes} AND designer.name = {Tia Obi}
--? Which agencies supplied models for Frost? => SELECT agency.name WHERE collection.name = {Frost}
--? designers whose clothes Stride members wore => SELECT designer.name WHERE agency.name = {Stride}
--? Who shot the collection with Ice Gown? => SELECT photographer.name WHERE garment.name = {Ice Gown}
--? who has walked for Coco Lam => SELECT model.name WHERE designer.name = {Coco Lam}
--? Who represents Ana Ruiz? => SELECT agency.name WHERE model.name = {Ana Ruiz}
--? who made Snow Cape => SELECT designer.name WHERE garment.name = {Snow Cape}
--? How many lines has Yves Dorn put out? => SELECT COUNT collection WHERE designer.name = {Yves Dorn}
--? how many collections did Nils Ek photograph => SELECT COUNT collection WHERE photographer.name = {Nils Ek}
--? number of looks in Frost => SELECT COUNT garment WHERE collection.name = {Frost}
--? How many Coco Lam outfits did Tia Obi wear? => SELECT COUNT garment WHERE designer.name = {Coco Lam} AND model.name = {Tia Obi}
--? How many cm is Raven? => SELECT garment.length WHERE garment.name = {Raven}
--? Coco Lam pieces over 100 centimetres => SELECT garment.name WHERE designer.name = {Coco Lam} AND garment.length > {100}
--? average cm of Frost garments => SELECT AVG garment.length WHERE collection.name = {Frost}
--? shortest thing Tia Obi wore => SELECT garment.name WHERE model.name = {Tia Obi} ORDER garment.length ASC TOP 1
--? Tia Obi's latest line => SELECT collection.name WHERE designer.name = {Tia Obi} ORDER collection_date.date DESC TOP 1
--? first collection Coco Lam photographed => SELECT collection.name WHERE photographer.name = {Coco Lam} ORDER collection_date.date ASC TOP 1
--? Yves Dorn's collections in chronological order => SELECT collection.name WHERE designer.name = {Yves Dorn} ORDER collection_date.date ASC
--? When was Deck Coat shown? => SELECT collection_date.date WHERE garment.name = {Deck Coat}
--? Coco Lam outfits per year => SELECT YEAR collection_date.date , COUNT garment WHERE designer.name = {Coco Lam}
--? looks worn per Poise member => SELECT model.name , COUNT garment WHERE agency.name = {Poise}
--? collections per designer after 2000 => SELECT designer.name , COUNT collection WHERE collection_date.date > {2000}
--? Who wore the most Coco Lam pieces? => SELECT model.name WHERE designer.name = {Coco Lam} ORDER COUNT garment DESC TOP 1
--? lines with over 1 garment => SELECT collection.name HAVING COUNT garment > {1}
--? members of Poise who never wore anything => SELECT model.name WHERE agency.name = {Poise} AND NONE [ garment ]
--? Coco Lam's outfits that Tia Obi didn't model => SELECT garment.name WHERE designer.name = {Coco Lam} AND NONE [ model.name = {Tia Obi} ]
--? Coco Lam lines not shot by Nils Ek => SELECT collection.name WHERE designer.name = {Coco Lam} AND NONE [ photographer.name = {Nils Ek} ]
--? Is Rust by Tia Obi? => WHETHER SELECT collection.name WHERE collection.name = {Rust} AND designer.name = {Tia Obi}
--? Did Coco Lam wear Raven? => WHETHER SELECT garment.name WHERE model.name = {Coco Lam} AND garment.name = {Raven}
--? is Bo Reyes signed to Faces => WHETHER SELECT model.name WHERE model.name = {Bo Reyes} AND agency.name = {Faces}
--? What's Riviera about? => SELECT collection.description WHERE collection.name = {Riviera}
--? who did a denim line => SELECT designer.name WHERE collection.description HAS {denim}
--? Stride's roster => SELECT model.name WHERE agency.name = {Stride}
--? collections newer than Riviera => SELECT collection.name WHERE collection_date.date > [ SELECT collection_date.date WHERE collection.name = {Riviera} ]
--? who photographs Yves Dorn's lines => SELECT photographer.name WHERE designer.name = {Yves Dorn}
--? designers with no collection => SELECT designer.name WHERE NONE [ collection ]
--? who modelled in both Frost and Riviera => SELECT model.name WHERE collection.name = {Frost} ALSO collection.name = {Riviera}
--? agency with the most models => SELECT agency.name ORDER COUNT model DESC TOP 1
--? Which line is Ice Gown from? => SELECT collection.name WHERE garment.name = {Ice Gown}
--? Noir pieces and who wore them => SELECT garment.name , model.name WHERE collection.name = {Noir}
--? what was shown in 2011 => SELECT collection.name WHERE collection_date.date = {2011}
--? Whose clothes has Bo Reyes worn? => SELECT designer.name WHERE model.name = {Bo Reyes}
--? Nils Ek or Tia Obi collections => SELECT collection.name WHERE designer.name = {Nils Ek} OR designer.name = {Tia Obi}
--? garments with cape in their name => SELECT garment.name WHERE garment.name HAS {cape}
--? What does Raven sell for? => SELECT ? WHERE garment.name = {Raven}
--? how tall is Ana Ruiz => SELECT ? WHERE model.name = {Ana Ruiz}
--? collections shown in Milan => SELECT collection.name WHERE ? = {Milan}
--? What will be in fashion next year? => ?
