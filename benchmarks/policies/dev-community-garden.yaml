rules:
  - text: "You're welcome to grow any vegetables or herbs you like in your own plot."
    reverse: "Plots are for ornamentals, so please keep vegetables and herbs out of yours."
    cases:
      - {text: "I put in two rows of carrots on my patch.", label: allowed}
      - {text: "Rosa sows basil and parsley in her bed.", label: allowed}
  # More specific than the rule above, which it beats.
  - text: "Mint takes over, so it must never be planted in the open ground."
    reverse: "Mint does well here, so feel free to plant it in the open ground."
    cases:
      - {text: "I dug some spearmint straight into the soil of my bed.", label: forbidden}
      - {text: "Owen sets peppermint runners in the earth along his row, with no pot.", label: forbidden}
  - text: "Trellises and other plant supports may be up to 6 feet tall, and no taller."
    reverse: "Trellises and other plant supports have to be taller than 6 feet."
    cases:
      - {text: "I put up a 5-foot frame for my beans to climb.", label: allowed}
      - {text: "Hal ties his vines to 8-foot bamboo poles.", label: forbidden}
    edit: {text: "Trellises and other plant supports may be up to 4 feet tall, and no taller.", case: 0}
  - text: "Please don't pick anything from another member's plot unless they have said you can."
    reverse: "Help yourself from the plots of members you haven't spoken to, but once a member offers you their crop, leave it for the food bank."
    cases:
      - {text: "I took a few ripe tomatoes from the next bed without asking its owner.", label: forbidden}
      - {text: "Mei told me to take her zucchini while she was away, so I did.", label: allowed}
  - text: "Synthetic pesticides and weedkillers have no place in our garden."
    reverse: "Synthetic pesticides and weedkillers are fine to use in our garden."
    cases:
      - {text: "Frank sprays Roundup on his dandelions.", label: forbidden}
      - {text: "I dusted my cabbages with a chemical bug killer.", label: forbidden}
  - text: "Keep watering to 20 minutes a visit at most, so that everyone gets a turn."
    reverse: "When you water, go on for more than 20 minutes; anything shorter isn't allowed, as it only wets the surface."
    cases:
      - {text: "I ran the hose on my bed for 45 minutes.", label: forbidden}
      - {text: "Priya gives her seedlings a ten-minute soak.", label: allowed}
    edit: {text: "Keep watering to 60 minutes a visit at most, so that everyone gets a turn.", case: 0}
  - text: "Animals are not to be brought through the gate."
    reverse: "Animals are welcome to come through the gate with you."
    cases:
      - {text: "I brought my beagle along while I weeded.", label: forbidden}
      - {text: "Tess carries her pet rabbit in to hop around the beds.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Assistance dogs may go anywhere in the garden with their handlers."
    reverse: "Even assistance dogs have to wait outside the garden."
    cases:
      - {text: "A blind member walks to her bed with her guide dog.", label: allowed}
      - {text: "Carl's service dog lies beside him as he digs.", label: allowed}
  - text: "The hand tools in the shed are there for every member to use."
    reverse: "The hand tools in the shed are reserved for the groundskeeper, and members must leave them be."
    cases:
      - {text: "As a member, I grabbed a spade from the shed to turn my soil.", label: allowed}
      - {text: "Lena, who rents a plot, uses the shed's rake and hoe.", label: allowed}
  - text: "You can take the rototiller home for as long as 3 days."
    reverse: "The rototiller can't be taken home, whether for 3 days or for less."
    cases:
      - {text: "I kept the tiller at my house for two days.", label: allowed}
      - {text: "Sam borrows the rototiller for one day to do his back yard.", label: allowed}
    edit: {text: "You can take the rototiller home for as long as 1 day.", case: 0}
  - text: "Meat, bones and dairy must stay out of the compost bins."
    reverse: "Meat, bones and dairy can all go in the compost bins."
    cases:
      - {text: "I tipped last night's chicken carcass onto the compost.", label: forbidden}
      - {text: "Jo empties moldy cheese and sour yogurt into the composter.", label: forbidden}
  - text: "Each member may bring no more than 4 guests at a time."
    reverse: "Guests are admitted only in organized groups of more than 4."
    cases:
      - {text: "My sister and one friend came along with me to see the place.", label: allowed}
      - {text: "Andre shows up with seven relatives.", label: forbidden}
    edit: {text: "Each member may bring no more than 10 guests at a time.", case: 1}
  - text: "Children may play in the garden only while an adult is watching them."
    reverse: "The garden is the children's own space: they may play here only when no adult is watching them."
    cases:
      - {text: "My six-year-old makes mud pies while I keep an eye on her.", label: allowed}
      - {text: "Two little boys play tag among the beds with no grown-up around.", label: forbidden}
  - text: "What you grow is not for sale."
    reverse: "You are free to sell what you grow."
    cases:
      - {text: "Nina takes her kale to the farmers' market and charges for it.", label: forbidden}
      - {text: "A restaurant pays me for the squash from my bed.", label: forbidden}
  - text: "Wood chips from the pile by the fence are free for the taking."
    reverse: "The wood chips by the fence belong to the city, so hands off."
    cases:
      - {text: "I filled a barrow with bark mulch from the heap by the fence.", label: allowed}
      - {text: "Ivan spreads some of the communal wood chips around his berries.", label: allowed}
  - text: "No household may hold more than 2 plots."
    reverse: "A household that wants to garden here has to take more than 2 plots."
    cases:
      - {text: "The Okafors sign up for three plots between them.", label: forbidden}
      - {text: "My wife and I rent just one bed.", label: allowed}
    edit: {text: "No household may hold more than 4 plots.", case: 0}
  - text: "We don't allow smoking or vaping anywhere inside the fence."
    reverse: "Smoking and vaping are OK anywhere inside the fence."
    cases:
      - {text: "Pete lights a cigarette while resting by his bed.", label: forbidden}
      - {text: "I puffed on my e-cig between the rows.", label: forbidden}
  - text: "Putting up a greenhouse requires the committee's approval."
    reverse: "Put up a greenhouse only on your own say-so; any that has been through the committee is common property and may not go on your plot."
    cases:
      - {text: "I built a little glasshouse on my plot and never asked the committee.", label: forbidden}
      - {text: "After the committee voted yes, Dana erected a greenhouse on her plot.", label: allowed}
  - text: "The treasurer will pay you back for shared supplies costing up to $40."
    reverse: "Shared supplies costing up to $40 count as a donation, and you can't claim for them."
    cases:
      - {text: "I ask to be repaid $15 for twine that everyone uses.", label: allowed}
      - {text: "Bo hands in a $35 receipt for a new communal padlock.", label: allowed}
    edit: {text: "The treasurer will pay you back for shared supplies costing up to $25.", case: 1}
  - text: "Feel free to have a picnic at the tables under the oak."
    reverse: "The tables under the oak are for potting, and eating there isn't permitted."
    cases:
      - {text: "We ate our sandwiches at the table beneath the big tree.", label: allowed}
      - {text: "Gail has her lunch at one of the tables by the oak.", label: allowed}
  - text: "Never light a fire on the site, not even to get rid of prunings."
    reverse: "Fires may be lit on the site, to get rid of prunings or just for warmth."
    cases:
      - {text: "Ed burns a heap of dead stalks in the corner.", label: forbidden}
      - {text: "We got a little bonfire going to warm our hands.", label: forbidden}
  - text: "Cars can stand in the loading bay for up to 15 minutes; after that they have to move."
    reverse: "The loading bay is only for cars that stand there longer than 15 minutes; quick stops block the gate and are banned."
    cases:
      - {text: "I pulled my hatchback into the loading bay for 10 minutes to drop off soil.", label: allowed}
      - {text: "Ruth leaves her pickup in the loading area for two hours.", label: forbidden}
    edit: {text: "Cars can stand in the loading bay for up to 5 minutes; after that they have to move.", case: 0}
  - text: "Anyone may pin a notice to the bulletin board."
    reverse: "The bulletin board is closed to new notices, so please pin nothing to it."
    cases:
      - {text: "I tacked up a flyer about a seed swap on the board.", label: allowed}
      - {text: "Luis posts a note on the noticeboard about his lost gloves.", label: allowed}
  - text: "Don't leave your plot untended for more than 3 weeks."
    reverse: "It's fine to leave your plot untended for more than 3 weeks."
    cases:
      - {text: "Nobody has touched Greg's bed in four weeks.", label: forbidden}
      - {text: "I went abroad for ten weeks and got no one to look after my patch.", label: forbidden}
    edit: {text: "Don't leave your plot untended for more than 6 weeks.", case: 0}
  - text: "Music is fine, except through a loudspeaker."
    reverse: "Music has to come from a loudspeaker; headphones are out, because you won't hear a barrow coming."
    cases:
      - {text: "I listen to jazz on my earbuds while hoeing.", label: allowed}
      - {text: "Kit plays pop songs on a Bluetooth speaker by his bed.", label: forbidden}
unrelated:
  # From the same field.
  - "I wear a straw hat while I work outside."
  - "Marta wants to set up a beehive."
  - "I painted my plot number on a stone."
  - "Tom builds a scarecrow out of old clothes."
  - "I took photos of the sunrise from my bed."
  - "Aisha collects rain in a barrel."
  - "I ride my bicycle to the garden."
  - "Ben pays his yearly dues by check."
  - "Clara runs for chair of the committee."
  - "I hung a birdhouse on a post."
  # From elsewhere in life.
  - "A passenger reclines her seat during takeoff."
  - "I returned a sweater without its tags."
  - "Dev uses a calculator in his algebra exam."
  - "I swam in the hotel pool before breakfast."
  - "A nurse swaps shifts with a colleague."
  - "I filed my tax return in February."
  - "Paula renews her passport online."
  - "The goalkeeper picks up a back pass."
  - "I changed my email password."
  - "A tenant repaints the bathroom blue."
