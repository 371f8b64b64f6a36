source: files/stardog-music/music.ttl.gz
prefixes:
  ? ''
  : http://stardog.com/tutorial/
  xsd: http://www.w3.org/2001/XMLSchema#
questions:
- text: Whose album is Tango in the Night?
  type: one-step
  query: SELECT ?answer { [ :name "Tango in the Night" ] :artist/:name ?answer }
- text: release date of The Division Bell
  type: one-step
  query: SELECT ?d { [ :name "The Division Bell" ] :date ?d }
- text: How long is Comfortably Numb?
  type: one-step
  query: SELECT ?l { [ :name "Comfortably Numb" ] :length ?l }
- text: Which band recorded the song Go Your Own Way?
  type: chain
  query: SELECT ?answer { ?a :track [ :name "Go Your Own Way" ] ; :artist/:name ?answer }
- text: Who are the writers behind the tracks on Houses of the Holy?
  type: chain
  query: SELECT DISTINCT ?answer { [ :name "Houses of the Holy" ] :track/:writer/:name ?answer }
- text: Billy Joel discography
  type: list
  query: SELECT ?answer { ?a :artist [ :name "Billy Joel" ] ; :name ?answer }
- text: Who played in Van Halen?
  type: list
  query: SELECT ?answer { ?b a :Band ; :name "Van Halen" ; :member/:name ?answer }
- text: How many tracks does Beatles for Sale have?
  type: count
  query: SELECT (COUNT(?t) AS ?n) { [ :name "Beatles for Sale" ] :track ?t }
- text: count the albums Phil Ramone produced
  type: count
  query: SELECT (COUNT(?a) AS ?n) { ?a :producer [ :name "Phil Ramone" ] }
- text: Is David Gilmour a member of Pink Floyd?
  type: yes-no
  query: ASK { [ :name "Pink Floyd" ] :member [ :name "David Gilmour" ] }
- text: is Zooropa by Coldplay
  type: yes-no
  query: ASK { [ :name "Zooropa" ] :artist [ :name "Coldplay" ] }
- text: Which Elton John albums were produced by Gus Dudgeon?
  type: two-conditions
  query: SELECT ?answer { ?a :artist [ :name "Elton John" ] ; :producer [ :name "Gus Dudgeon" ] ; :name ?answer
    }
- text: Christine McVie's songs on Tango in the Night
  type: two-conditions
  query: SELECT ?answer { [ :name "Tango in the Night" ] :track ?s . ?s :writer [ :name "Christine McVie" ] ; :name
    ?answer }
- text: What was Aerosmith's first album?
  type: extreme
  query: SELECT ?name { ?a :artist [ :name "Aerosmith" ] ; :name ?name ; :date ?d } ORDER BY ?d LIMIT 1
- text: longest song Bob Dylan wrote
  type: extreme
  query: SELECT ?name { ?s :writer [ :name "Bob Dylan" ] ; :name ?name ; :length ?l } ORDER BY DESC(?l) LIMIT 1
- text: Which tracks on Meddle are over 300 seconds?
  type: comparison
  query: SELECT ?answer { [ :name "Meddle" ] :track [ :name ?answer ; :length ?l ] FILTER (?l > 300) }
- text: What albums came out in March 1973?
  type: kind
  query: SELECT DISTINCT ?answer { ?a :name ?answer ; :date ?d FILTER (YEAR(?d) = 1973 && MONTH(?d) = 3) }
- text: when was rumours released
  type: name
  query: SELECT ?d { [ :name "Rumours (album)" ] :date ?d }
- text: What albums did Linkin Prak make?
  type: name
  query: SELECT ?answer { ?a :artist [ :name "Linkin Park" ] ; :name ?answer }
- text: total length of all the tracks on Led Zeppelin IV
  type: analytic
  query: SELECT (SUM(?l) AS ?total) { [ :name "Led Zeppelin IV" ] :track/:length ?l }
- text: How long is a song on average?
  type: analytic
  query: SELECT (AVG(?l) AS ?mean) { ?s :length ?l }
- text: What are the shortest and longest song lengths on The Division Bell?
  type: analytic
  query: SELECT (MIN(?l) AS ?least) (MAX(?l) AS ?most) { [ :name "The Division Bell" ] :track/:length ?l }
- text: songs per writer on Abbey Road
  type: analytic
  query: SELECT ?name (COUNT(?s) AS ?n) { [ :name "Abbey Road" ] :track ?s . ?s :writer ?w . ?w :name ?name } GROUP
    BY ?w ?name
- text: Sort the songs on Obscured by Clouds by length, shortest first
  type: analytic
  query: SELECT ?name { [ :name "Obscured by Clouds" ] :track [ :name ?name ; :length ?l ] } ORDER BY ?l
- text: David Bowie's three latest albums
  type: analytic
  query: SELECT ?name { ?a :artist [ :name "David Bowie" ] ; :name ?name ; :date ?d } GROUP BY ?a ?name ORDER BY
    DESC(MAX(?d)) LIMIT 3
- text: Give me the 5 longest songs and how long they are
  type: analytic
  query: SELECT ?name ?l { ?s :name ?name ; :length ?l } ORDER BY DESC(?l) LIMIT 5
- text: Which band has had the most members?
  type: analytic
  query: SELECT ?name { ?b a :Band ; :name ?name ; :member ?m } GROUP BY ?b ?name ORDER BY DESC(COUNT(?m)) LIMIT
    1
- text: Who has released the most albums?
  type: analytic
  query: SELECT ?name { ?a :artist ?x . ?x :name ?name } GROUP BY ?x ?name ORDER BY DESC(COUNT(?a)) LIMIT 1
- text: Which song has the most writers?
  type: analytic
  query: SELECT ?name { ?s :name ?name ; :writer ?w } GROUP BY ?s ?name ORDER BY DESC(COUNT(?w)) LIMIT 1
- text: names and release dates of the albums Bob Rock produced
  type: analytic
  query: SELECT ?name ?d { ?a :producer [ :name "Bob Rock" ] ; :name ?name ; :date ?d }
- text: Beatles albums that George Martin did not produce
  type: analytic
  query: SELECT ?name { ?a :artist [ :name "The Beatles" ] ; :name ?name FILTER NOT EXISTS { ?a :producer [ :name
    "George Martin" ] } }
- text: Which members of Fleetwood Mac never wrote a song?
  type: analytic
  query: SELECT ?name { [ :name "Fleetwood Mac" ] :member ?m . ?m :name ?name FILTER NOT EXISTS { ?s :writer ?m
    } }
- text: How many songs were written by Stevie Nicks or Lindsey Buckingham?
  type: analytic
  query: SELECT (COUNT(DISTINCT ?s) AS ?n) { VALUES ?who { "Stevie Nicks" "Lindsey Buckingham" } ?s :writer/:name
    ?who }
- text: solo artists with no description
  type: analytic
  query: SELECT ?name { ?x a :SoloArtist ; :name ?name FILTER NOT EXISTS { ?x :description ?text } }
- text: Were all of Led Zeppelin's albums produced by Jimmy Page?
  type: analytic
  query: ASK { FILTER NOT EXISTS { ?a :artist [ :name "Led Zeppelin" ] FILTER NOT EXISTS { ?a :producer [ :name
    "Jimmy Page" ] } } }
- text: Who has written at least 100 songs?
  type: analytic
  query: SELECT ?name { ?s :writer ?w . ?w :name ?name } GROUP BY ?w ?name HAVING (COUNT(?s) >= 100)
- text: Which artists put out an album in 1967?
  type: analytic
  query: SELECT DISTINCT ?name { ?a :artist/:name ?name ; :date ?d FILTER (YEAR(?d) = 1967) }
- text: Which albums did Tame Impala release?
  type: unknown-name
- text: How long is Marmalade Lighthouse Blues?
  type: unknown-name
- text: What record label is Metallica on?
  type: unknown-relation
- text: chart position of Comfortably Numb
  type: unknown-relation
- text: How many Grammys has Stevie Wonder won?
  type: unknown-relation
- text: How long should I boil an egg?
  type: off-topic
- text: what's the capital of Canada
  type: off-topic
- text: which band is behind Physical Graffiti
  type: one-step
  query: SELECT ?n { [ :name "Physical Graffiti" ] :artist/:name ?n }
- text: running time of Gimme Shelter in seconds
  type: one-step
  query: SELECT ?l { [ :name "Gimme Shelter" ] :length ?l }
- text: Who penned Here Comes the Sun?
  type: one-step
  query: SELECT ?n { [ :name "Here Comes the Sun" ] :writer/:name ?n }
- text: nevermind producer
  type: one-step
  query: SELECT ?n { [ :name "Nevermind" ] :producer/:name ?n }
- text: On which album can I find Bobby Jean?
  type: one-step
  query: SELECT ?n { ?a :track [ :name "Bobby Jean" ] ; :name ?n }
- text: What group was Krist Novoselic in?
  type: one-step
  query: SELECT ?n { ?b :member [ :name "Krist Novoselic" ] ; :name ?n }
- text: What day did Death Magnetic hit the shelves?
  type: one-step
  query: SELECT ?d { [ :name "Death Magnetic" ] :date ?d }
- text: Which singer put out Speak Now?
  type: one-step
  query: SELECT ?n { [ :name "Speak Now" ] :artist/:name ?n }
- text: How many seconds does Golden Slumbers last?
  type: one-step
  query: SELECT ?l { [ :name "Golden Slumbers" ] :length ?l }
- text: Who composed The Great Gig in the Sky?
  type: one-step
  query: SELECT ?n { [ :name "The Great Gig in the Sky" ] :writer/:name ?n }
- text: Who produced the record that has Drain You on it?
  type: chain
  query: SELECT DISTINCT ?n { ?a :track [ :name "Drain You" ] ; :producer/:name ?n }
- text: When did the album with Queen Bitch come out?
  type: chain
  query: SELECT DISTINCT ?d { ?a :track [ :name "Queen Bitch" ] ; :date ?d }
- text: Who's in the band that made Mylo Xyloto?
  type: chain
  query: SELECT DISTINCT ?n { [ :name "Mylo Xyloto" ] :artist/:member/:name ?n }
- text: which acts has Rick Rubin produced albums for
  type: chain
  query: SELECT DISTINCT ?n { ?a :producer [ :name "Rick Rubin" ] ; :artist/:name ?n }
- text: Name the musicians in the group that recorded Maxwell's Silver Hammer.
  type: chain
  query: SELECT DISTINCT ?n { ?a :track [ :name "Maxwell's Silver Hammer" ] ; :artist/:member/:name ?n }
- text: What records did Stewart Copeland's band release?
  type: chain
  query: SELECT DISTINCT ?n { ?b :member [ :name "Stewart Copeland" ] . ?a :artist ?b ; :name ?n }
- text: Who has produced for the band Kirk Hammett plays in?
  type: chain
  query: SELECT DISTINCT ?n { ?b :member [ :name "Kirk Hammett" ] . ?a :artist ?b ; :producer/:name ?n }
- text: albums containing a song written by Desmond Child
  type: chain
  query: SELECT DISTINCT ?n { ?a :track/:writer [ :name "Desmond Child" ] ; :name ?n }
- text: Which artists have recorded songs that Diane Warren wrote?
  type: chain
  query: SELECT DISTINCT ?n { ?a :track/:writer [ :name "Diane Warren" ] ; :artist/:name ?n }
- text: Who has a writing credit on the songs of Slippery When Wet?
  type: chain
  query: SELECT DISTINCT ?n { [ :name "Slippery When Wet" ] :track/:writer/:name ?n }
- text: Who wrote the songs on the albums by Agnetha Fältskog's group?
  type: chain
  query: SELECT DISTINCT ?n { ?b :member [ :name "Agnetha Fältskog" ] . ?a :artist ?b ; :track/:writer/:name ?n }
- text: Who are the members of the bands that Bill Szymczyk produced albums for?
  type: chain
  query: SELECT DISTINCT ?n { ?a :producer [ :name "Bill Szymczyk" ] ; :artist/:member/:name ?n }
- text: I love Darlington County. Whose album is it on?
  type: chain
  query: SELECT DISTINCT ?n { ?a :track [ :name "Darlington County (song)" ] ; :artist/:name ?n }
- text: who produced the albums that have a Clare Torry song on them
  type: chain
  query: SELECT DISTINCT ?n { ?a :track/:writer [ :name "Clare Torry" ] ; :producer/:name ?n }
- text: List every song on Adele's albums
  type: chain
  query: SELECT DISTINCT ?n { ?a :artist [ :name "Adele" ] ; :track/:name ?n }
- text: Who wrote the tracks on the records Muff Winwood produced?
  type: chain
  query: SELECT DISTINCT ?n { ?a :producer [ :name "Muff Winwood" ] ; :track/:writer/:name ?n }
- text: Which producers have worked on albums by the band behind Making Movies?
  type: chain
  query: SELECT DISTINCT ?n { [ :name "Making Movies" ] :artist ?b . ?a :artist ?b ; :producer/:name ?n }
- text: hunky dory tracklist
  type: list
  query: SELECT ?n { [ :name "Hunky Dory" ] :track/:name ?n }
- text: Give me the ABBA line-up
  type: list
  query: SELECT ?n { [ :name "ABBA" ] :member/:name ?n }
- text: What records has Enya put out?
  type: list
  query: SELECT ?n { ?a :artist [ :name "Enya" ] ; :name ?n }
- text: Show me everything Tony Visconti produced.
  type: list
  query: SELECT ?n { ?a :producer [ :name "Tony Visconti" ] ; :name ?n }
- text: tunes composed by John Deacon
  type: list
  query: SELECT ?n { ?s :writer [ :name "John Deacon" ] ; :name ?n }
- text: What's on Sticky Fingers?
  type: list
  query: SELECT ?n { [ :name "Sticky Fingers" ] :track/:name ?n }
- text: Could you tell me who has been in The Doors?
  type: list
  query: SELECT ?n { [ :name "The Doors" ] :member/:name ?n }
- text: U2 records that Steve Lillywhite produced
  type: two-conditions
  query: SELECT ?n { ?a :artist [ :name "U2" ] ; :producer [ :name "Steve Lillywhite" ] ; :name ?n }
- text: Which Abbey Road songs did George Harrison write?
  type: two-conditions
  query: SELECT ?n { [ :name "Abbey Road" ] :track ?s . ?s :writer [ :name "George Harrison" ] ; :name ?n }
- text: What albums did Brian Eno and Daniel Lanois produce together?
  type: two-conditions
  query: SELECT ?n { ?a :producer [ :name "Brian Eno" ] , [ :name "Daniel Lanois" ] ; :name ?n }
- text: songs co-written by Don Henley and Glenn Frey
  type: two-conditions
  query: SELECT ?n { ?s :writer [ :name "Don Henley" ] , [ :name "Glenn Frey" ] ; :name ?n }
- text: Which Bob Dylan albums came out in 1965?
  type: two-conditions
  query: SELECT DISTINCT ?n { ?a :artist [ :name "Bob Dylan" ] ; :name ?n ; :date ?d FILTER (YEAR(?d) = 1965) }
- text: Which member of Pink Floyd wrote Speak to Me?
  type: two-conditions
  query: SELECT ?n { [ :name "Pink Floyd" ] :member ?m . [ :name "Speak to Me" ] :writer ?m . ?m :name ?n }
- text: How many records has George Strait put out?
  type: count
  query: SELECT (COUNT(?a) AS ?n) { ?a :artist [ :name "George Strait" ] }
- text: number of songs on Hybrid Theory
  type: count
  query: SELECT (COUNT(?s) AS ?n) { [ :name "Hybrid Theory" ] :track ?s }
- text: How many people have been in Metallica?
  type: count
  query: SELECT (COUNT(?m) AS ?n) { [ :name "Metallica" ] :member ?m }
- text: how many tunes did freddie mercury write
  type: count
  query: SELECT (COUNT(?s) AS ?n) { ?s :writer [ :name "Freddie Mercury" ] }
- text: How many bands do you know about?
  type: count
  query: SELECT (COUNT(?b) AS ?n) { ?b a :Band }
- text: How many different producers have worked on Coldplay albums?
  type: count
  query: SELECT (COUNT(DISTINCT ?p) AS ?n) { ?a :artist [ :name "Coldplay" ] ; :producer ?p }
- text: How many people did it take to write Livin' on a Prayer?
  type: count
  query: SELECT (COUNT(?w) AS ?n) { [ :name "Livin' on a Prayer" ] :writer ?w }
- text: How many Springsteen albums did Jon Landau produce?
  type: count
  query: SELECT (COUNT(?a) AS ?n) { ?a :artist [ :name "Bruce Springsteen" ] ; :producer [ :name "Jon Landau" ] }
- text: how many albums were released in 1984
  type: count
  query: SELECT (COUNT(DISTINCT ?a) AS ?n) { ?a :date ?d FILTER (YEAR(?d) = 1984) }
- text: Did Dave Mustaine ever play in Metallica?
  type: yes-no
  query: ASK { [ :name "Metallica" ] :member [ :name "Dave Mustaine" ] }
- text: Was Keith Moon in Led Zeppelin?
  type: yes-no
  query: ASK { [ :name "Led Zeppelin" ] :member [ :name "Keith Moon" ] }
- text: did ringo starr write Octopus's Garden
  type: yes-no
  query: ASK { [ :name "Octopus's Garden" ] :writer [ :name "Ringo Starr" ] }
- text: Was Death Magnetic produced by Bob Rock?
  type: yes-no
  query: ASK { [ :name "Death Magnetic" ] :producer [ :name "Bob Rock" ] }
- text: Is In Bloom on Nevermind?
  type: yes-no
  query: ASK { [ :name "Nevermind" ] :track [ :name "In Bloom" ] }
- text: does Sticky Fingers include Gimme Shelter
  type: yes-no
  query: ASK { [ :name "Sticky Fingers" ] :track [ :name "Gimme Shelter" ] }
- text: Has Brian Eno ever produced a Coldplay record?
  type: yes-no
  query: ASK { ?a :artist [ :name "Coldplay" ] ; :producer [ :name "Brian Eno" ] }
- text: Did George Martin produce any ABBA album?
  type: yes-no
  query: ASK { ?a :artist [ :name "ABBA" ] ; :producer [ :name "George Martin" ] }
- text: Did The Joshua Tree come out before 1990?
  type: yes-no
  query: ASK { [ :name "The Joshua Tree" ] :date ?d FILTER (YEAR(?d) < 1990) }
- text: Is Polythene Pam longer than 200 seconds?
  type: yes-no
  query: ASK { [ :name "Polythene Pam" ] :length ?l FILTER (?l > 200) }
- text: shortest song on abbey road
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MIN(?v) AS ?best) { [ :name "Abbey Road" ] :track ?x . ?x :name ?n ; :length
    ?v } } [ :name "Abbey Road" ] :track ?x . ?x :name ?n ; :length ?v FILTER (?v = ?best) }
- text: What is Metallica's newest record?
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MAX(?v) AS ?best) { ?x :artist [ :name "Metallica" ] ; :name ?n ; :date ?v
    } } ?x :artist [ :name "Metallica" ] ; :name ?n ; :date ?v FILTER (?v = ?best) }
- text: earliest Dire Straits album
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MIN(?v) AS ?best) { ?x :artist [ :name "Dire Straits" ] ; :name ?n ; :date
    ?v } } ?x :artist [ :name "Dire Straits" ] ; :name ?n ; :date ?v FILTER (?v = ?best) }
- text: Which is the oldest album Hugh Padgham produced?
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MIN(?v) AS ?best) { ?x :producer [ :name "Hugh Padgham" ] ; :name ?n ; :date
    ?v } } ?x :producer [ :name "Hugh Padgham" ] ; :name ?n ; :date ?v FILTER (?v = ?best) }
- text: Of the songs Kurt Cobain wrote, which runs the longest?
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MAX(?v) AS ?best) { ?x :writer [ :name "Kurt Cobain" ] ; :name ?n ; :length
    ?v } } ?x :writer [ :name "Kurt Cobain" ] ; :name ?n ; :length ?v FILTER (?v = ?best) }
- text: What's the oldest album you have?
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MIN(?v) AS ?best) { ?x :name ?n ; :date ?v } } ?x :name ?n ; :date ?v FILTER
    (?v = ?best) }
- text: Taylor Swift's most recent release
  type: extreme
  query: SELECT DISTINCT ?n { { SELECT (MAX(?v) AS ?best) { ?x :artist [ :name "Taylor Swift" ] ; :name ?n ; :date
    ?v } } ?x :artist [ :name "Taylor Swift" ] ; :name ?n ; :date ?v FILTER (?v = ?best) }
- text: Abbey Road songs under 100 seconds
  type: comparison
  query: SELECT ?n { [ :name "Abbey Road" ] :track [ :name ?n ; :length ?l ] FILTER (?l < 100) }
- text: Which Elton John records came out after 1990?
  type: comparison
  query: SELECT DISTINCT ?n { ?a :artist [ :name "Elton John" ] ; :name ?n ; :date ?d FILTER (YEAR(?d) > 1990) }
- text: What did Stevie Wonder release before 1972?
  type: comparison
  query: SELECT DISTINCT ?n { ?a :artist [ :name "Stevie Wonder" ] ; :name ?n ; :date ?d FILTER (YEAR(?d) < 1972)
    }
- text: Which songs written by Roger Waters last more than ten minutes?
  type: comparison
  query: SELECT ?n { ?s :writer [ :name "Roger Waters" ] ; :name ?n ; :length ?l FILTER (?l > 600) }
- text: Which came out first, Nevermind or Achtung Baby?
  type: comparison
  query: SELECT DISTINCT ?n { { SELECT (MIN(?v) AS ?best) { VALUES ?n { "Nevermind" "Achtung Baby" } ?x :name ?n ;
    :date ?v } } VALUES ?n { "Nevermind" "Achtung Baby" } ?x :name ?n ; :date ?v FILTER (?v = ?best) }
- text: which is longer, Come Together or Midnight Rambler
  type: comparison
  query: SELECT DISTINCT ?n { { SELECT (MAX(?v) AS ?best) { VALUES ?n { "Come Together" "Midnight Rambler" } ?x :name
    ?n ; :length ?v } } VALUES ?n { "Come Together" "Midnight Rambler" } ?x :name ?n ; :length ?v FILTER (?v = ?best)
    }
- text: How many songs go on for over 900 seconds?
  type: comparison
  query: SELECT (COUNT(?s) AS ?n) { ?s :length ?l FILTER (?l > 900) }
- text: Pink Floyd albums that came out later than The Wall
  type: comparison
  query: SELECT DISTINCT ?n { [ :name "The Wall" ] :date ?w . ?a :artist [ :name "Pink Floyd" ] ; :name ?n ; :date
    ?d FILTER (?d > ?w) }
- text: Name all the bands.
  type: kind
  query: SELECT ?n { ?b a :Band ; :name ?n }
- text: who was in the eagles
  type: name
  query: SELECT ?n { [ :name "Eagles (band)" ] :member/:name ?n }
- text: How long is Smells Like Teen Spirt?
  type: name
  query: SELECT ?l { [ :name "Smells Like Teen Spirit" ] :length ?l }
- text: when did dark side of the moon come out
  type: name
  query: SELECT ?d { [ :name "The Dark Side of the Moon" ] :date ?d }
- text: Who produced In Utero?
  type: name
  query: SELECT ?n { [ :name "In Utero (album)" ] :producer/:name ?n }
- text: albums by Witney Houston
  type: name
  query: SELECT ?n { ?a :artist [ :name "Whitney Houston" ] ; :name ?n }
- text: members of Led Zepelin
  type: name
  query: SELECT ?n { [ :name "Led Zeppelin" ] :member/:name ?n }
- text: Release date for Viva la Vida or Death?
  type: name
  query: SELECT ?d { [ :name "Viva la Vida or Death and All His Friends" ] :date ?d }
- text: List the songs on Nevermind with their running times
  type: analytic
  query: SELECT ?n ?l { [ :name "Nevermind" ] :track [ :name ?n ; :length ?l ] }
- text: Dire Straits albums and when each came out
  type: analytic
  query: SELECT ?n ?d { ?a :artist [ :name "Dire Straits" ] ; :name ?n ; :date ?d }
- text: For each album Butch Vig produced, give the title and the artist.
  type: analytic
  query: SELECT ?n ?m { ?a :producer [ :name "Butch Vig" ] ; :name ?n ; :artist/:name ?m }
- text: Show each track on Slippery When Wet and who wrote it
  type: analytic
  query: SELECT ?n ?w { [ :name "Slippery When Wet" ] :track [ :name ?n ; :writer/:name ?w ] }
- text: artist and release date of Rattle and Hum
  type: analytic
  query: SELECT ?n ?d { [ :name "Rattle and Hum" ] :artist/:name ?n ; :date ?d }
- text: How many seconds do the songs on Hunky Dory add up to?
  type: analytic
  query: SELECT (SUM(?l) AS ?t) { [ :name "Hunky Dory" ] :track/:length ?l }
- text: combined running time of everything John Deacon wrote
  type: analytic
  query: SELECT (SUM(?l) AS ?t) { ?s :writer [ :name "John Deacon" ] ; :length ?l }
- text: mean duration of the songs written by George Harrison
  type: analytic
  query: SELECT (AVG(?l) AS ?t) { ?s :writer [ :name "George Harrison" ] ; :length ?l }
- text: On average, how many members does a band have?
  type: analytic
  query: SELECT (AVG(?c) AS ?t) { SELECT ?b (COUNT(?m) AS ?c) { ?b a :Band ; :member ?m } GROUP BY ?b }
- text: How many tracks are on each Coldplay album?
  type: analytic
  query: SELECT ?n (COUNT(?s) AS ?c) { ?a :artist [ :name "Coldplay" ] ; :name ?n ; :track ?s } GROUP BY ?a ?n
- text: number of members per band
  type: analytic
  query: SELECT ?n (COUNT(?m) AS ?c) { ?b a :Band ; :name ?n ; :member ?m } GROUP BY ?b ?n
- text: Count the U2 albums by producer
  type: analytic
  query: SELECT ?n (COUNT(?a) AS ?c) { ?a :artist [ :name "U2" ] ; :producer ?p . ?p :name ?n } GROUP BY ?p ?n
- text: How many songs has each member of Led Zeppelin written?
  type: analytic
  query: SELECT ?n (COUNT(?s) AS ?c) { [ :name "Led Zeppelin" ] :member ?m . ?m :name ?n . ?s :writer ?m } GROUP BY
    ?m ?n
- text: total playing time of each album by The Police
  type: analytic
  query: SELECT ?n (SUM(?l) AS ?c) { ?a :artist [ :name "The Police" ] ; :name ?n ; :track/:length ?l } GROUP BY ?a
    ?n
- text: ABBA albums per year, how many?
  type: analytic
  query: SELECT ?y (COUNT(DISTINCT ?a) AS ?c) { ?a :artist [ :name "ABBA" ] ; :date ?d } GROUP BY (YEAR(?d) AS ?y)
- text: Put Metallica's albums in chronological order
  type: analytic
  query: SELECT ?n { ?a :artist [ :name "Metallica" ] ; :name ?n ; :date ?d } ORDER BY ?d
- text: rank the tracks on Let It Bleed from longest to shortest
  type: analytic
  query: SELECT ?n { [ :name "Let It Bleed" ] :track [ :name ?n ; :length ?l ] } ORDER BY DESC(?l)
- text: Taylor Swift's records, newest first
  type: analytic
  query: SELECT ?n { ?a :artist [ :name "Taylor Swift" ] ; :name ?n ; :date ?d } ORDER BY DESC(?d)
- text: What are the three shortest songs on Abbey Road?
  type: analytic
  query: SELECT ?n { [ :name "Abbey Road" ] :track [ :name ?n ; :length ?l ] } ORDER BY ?l LIMIT 3
- text: first four Pink Floyd albums
  type: analytic
  query: SELECT ?n { ?a :artist [ :name "Pink Floyd" ] ; :name ?n ; :date ?d } GROUP BY ?a ?n ORDER BY MIN(?d) LIMIT
    4
- text: top 2 producers by number of albums produced, with the counts
  type: analytic
  query: SELECT ?n (COUNT(?a) AS ?c) { ?a :producer ?p . ?p :name ?n } GROUP BY ?p ?n ORDER BY DESC(?c) LIMIT 2
- text: What's the second longest song on Sticky Fingers?
  type: analytic
  query: SELECT ?n { [ :name "Sticky Fingers" ] :track [ :name ?n ; :length ?l ] } ORDER BY DESC(?l) LIMIT 1 OFFSET
    1
- text: Who has written the most songs?
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?s :writer ?x . ?x :name
    ?n } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?s :writer ?x . ?x :name ?n } GROUP BY ?x
    ?n } FILTER (?c = ?best) }
- text: Which Led Zeppelin record has the most tracks?
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x :artist [ :name "Led
    Zeppelin" ] ; :name ?n ; :track ?s } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x :artist
    [ :name "Led Zeppelin" ] ; :name ?n ; :track ?s } GROUP BY ?x ?n } FILTER (?c = ?best) }
- text: who produced the most albums for The Who
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?s :artist [ :name "The
    Who" ] ; :producer ?x . ?x :name ?n } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?s :artist
    [ :name "The Who" ] ; :producer ?x . ?x :name ?n } GROUP BY ?x ?n } FILTER (?c = ?best) }
- text: Which band has put out the most records?
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x a :Band ; :name ?n
    . ?s :artist ?x } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x a :Band ; :name ?n . ?s :artist
    ?x } GROUP BY ?x ?n } FILTER (?c = ?best) }
- text: Who wrote the most songs on The Dark Side of the Moon?
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { [ :name "The Dark Side
    of the Moon" ] :track ?s . ?s :writer ?x . ?x :name ?n } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s)
    AS ?c) { [ :name "The Dark Side of the Moon" ] :track ?s . ?s :writer ?x . ?x :name ?n } GROUP BY ?x ?n } FILTER
    (?c = ?best) }
- text: Which album had the most producers working on it?
  type: analytic
  query: SELECT ?n { { SELECT (MAX(?c) AS ?best) { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x :name ?n ; :producer
    ?s } GROUP BY ?x ?n } } { SELECT ?x ?n (COUNT(DISTINCT ?s) AS ?c) { ?x :name ?n ; :producer ?s } GROUP BY ?x ?n
    } FILTER (?c = ?best) }
- text: Metallica records that Bob Rock didn't produce
  type: analytic
  query: SELECT ?n { ?a :artist [ :name "Metallica" ] ; :name ?n FILTER NOT EXISTS { ?a :producer [ :name "Bob Rock"
    ] } }
- text: Which ABBA members never produced an album?
  type: analytic
  query: SELECT ?n { [ :name "ABBA" ] :member ?m . ?m :name ?n FILTER NOT EXISTS { ?a :producer ?m } }
- text: albums by either Adele or Lady Gaga
  type: analytic
  query: SELECT ?n { VALUES ?who { "Adele" "Lady Gaga" } ?a :artist/:name ?who ; :name ?n }
- text: Who has played in The Police or The Who?
  type: analytic
  query: SELECT DISTINCT ?n { VALUES ?who { "The Police" "The Who" } ?b :name ?who ; :member/:name ?n }
- text: How many records did Brian Eno or Daniel Lanois produce?
  type: analytic
  query: SELECT (COUNT(DISTINCT ?a) AS ?n) { VALUES ?who { "Brian Eno" "Daniel Lanois" } ?a :producer/:name ?who }
- text: Did David Bowie write every song on Hunky Dory?
  type: analytic
  query: ASK { FILTER NOT EXISTS { [ :name "Hunky Dory" ] :track ?s FILTER NOT EXISTS { ?s :writer [ :name "David
    Bowie" ] } } }
- text: Are all the tracks on Nevermind under 300 seconds?
  type: analytic
  query: ASK { FILTER NOT EXISTS { [ :name "Nevermind" ] :track/:length ?l FILTER (?l >= 300) } }
- text: Bowie albums from the 1980s
  type: analytic
  query: SELECT DISTINCT ?n { ?a :artist [ :name "David Bowie" ] ; :name ?n ; :date ?d FILTER (YEAR(?d) >= 1980 &&
    YEAR(?d) <= 1989) }
- text: Who put out a record in the first half of 1977?
  type: analytic
  query: SELECT DISTINCT ?n { ?a :artist/:name ?n ; :date ?d FILTER (YEAR(?d) = 1977 && MONTH(?d) <= 6) }
- text: bands with exactly four members
  type: analytic
  query: SELECT ?n { ?b a :Band ; :name ?n ; :member ?m } GROUP BY ?b ?n HAVING (COUNT(?m) = 4)
- text: How many seconds longer is Come Together than Golden Slumbers?
  type: analytic
  query: SELECT (?a - ?b AS ?n) { [ :name "Come Together" ] :length ?a . [ :name "Golden Slumbers" ] :length ?b }
- text: Who's in Wolf Alice?
  type: unknown-name
- text: when did Turn On the Bright Lights come out
  type: unknown-name
- text: Which records has Billie Eilish put out?
  type: unknown-name
- text: Who wrote Velvet Tractor Serenade?
  type: unknown-name
- text: how many albums did Fenwick Oduya produce
  type: unknown-name
- text: How many copies did Nevermind sell?
  type: unknown-relation
- text: What key is Here Comes the Sun in?
  type: unknown-relation
- text: Who is Chris Martin married to?
  type: unknown-relation
- text: who designed the cover of Sticky Fingers
  type: unknown-relation
- text: Where was Kirk Hammett born?
  type: unknown-relation
- text: Which Abbey Road song has the most Spotify streams?
  type: unknown-relation
- text: How much does Hunky Dory cost on vinyl?
  type: unknown-relation
- text: will it rain in Leeds tomorrow
  type: off-topic
- text: How do I get red wine out of a carpet?
  type: off-topic
- text: Who won the 2018 World Cup?
  type: off-topic
