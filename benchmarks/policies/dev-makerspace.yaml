rules:
  - text: "Anything in the scrap bin is fair game."
    reverse: "What's in the scrap bin is spoken for, so leave it where it is."
    cases:
      - {text: "I fished an oak offcut out of the scrap box to make a coaster.", label: allowed}
      - {text: "Wes takes some leftover aluminium from the odds-and-ends bin for his robot.", label: allowed}
  - text: "Fancy cutting plastic on the laser? Be our guest."
    reverse: "Fancy cutting plastic on the laser? You'll have to find another workshop for that."
    cases:
      - {text: "I lasered some keyrings out of a sheet of acrylic.", label: allowed}
      - {text: "Juno cuts a Perspex front panel on the laser.", label: allowed}
  # More specific than the rule above, which it beats.
  - text: "PVC and vinyl have no business being in the laser cutter."
    reverse: "With the new fume scrubber, PVC and vinyl are right at home in the laser cutter."
    cases:
      - {text: "I lasered a clock face out of an old vinyl record.", label: forbidden}
      - {text: "Petra runs a sheet of PVC foam board through the laser to make a sign.", label: forbidden}
  - text: "Eight hours is as long as any one 3D print gets to run."
    reverse: "The 3D printers are kept for jobs of more than eight hours; anything shorter doesn't get to run."
    cases:
      - {text: "I printed a phone stand that took 5 hours.", label: allowed}
      - {text: "Ravi sets a 20-hour cosplay helmet going on the Prusa.", label: forbidden}
    edit: {text: "Four hours is as long as any one 3D print gets to run.", case: 0}
  - text: "The lathe is yours once you've done the induction, and not a moment before."
    reverse: "The lathe is now purely for people who haven't done the induction; once you've done it, hands off."
    cases:
      - {text: "I was signed off at last month's lathe training, and today I turned a brass knob.", label: allowed}
      - {text: "Colm has had no introduction to the lathe but starts turning a bowl anyway.", label: forbidden}
  - text: "Taking a guard off a machine is a quick way to lose your membership."
    reverse: "If a machine's guard is in your way, nobody will mind you taking it off."
    cases:
      - {text: "I unscrewed the blade cover from the table saw to get a better view of the cut.", label: forbidden}
      - {text: "Dot removes the safety shield from the bench grinder so that her piece will fit.", label: forbidden}
  - text: "Bring up to 2 guests per visit; any more than that is a party, and we don't do parties."
    reverse: "We only do guests in groups of more than 2 now, so please don't turn up with just one or two."
    cases:
      - {text: "I brought my sister along to see the place.", label: allowed}
      - {text: "Ed shows up with four friends who aren't members.", label: forbidden}
    edit: {text: "Bring up to 5 guests per visit; any more than that is a party, and we don't do parties.", case: 1}
  - text: "Our tools live here and don't go home with anyone."
    reverse: "Our tools enjoy an outing, so by all means take them home."
    cases:
      - {text: "I took the workshop's cordless drill back to my flat to put up shelves.", label: forbidden}
      - {text: "Lars drives off with the space's jigsaw to use in his garage over the weekend.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Tools with a green tag are the loaners: off you go with them."
    reverse: "Tools with a green tag are the fragile ones: they never leave the building."
    cases:
      - {text: "I borrowed the green-tagged sander to do my kitchen table at home.", label: allowed}
      - {text: "Mina takes a socket set with a green label on it back to her house.", label: allowed}
  - text: "Nobody will bat an eyelid if you sell what you make here."
    reverse: "We're a hobby space, and selling what you make here just isn't on."
    cases:
      - {text: "I listed the earrings I made at the workshop on Etsy.", label: allowed}
      - {text: "Otto builds bird boxes in our wood shop and gets a tenner each for them at the market.", label: allowed}
  - text: "A project can sit on the shared shelves for 30 days, after which it has outstayed its welcome."
    reverse: "The shared shelves are for long hauls of more than 30 days; shorter stays aren't welcome."
    cases:
      - {text: "I left my half-built speaker on the communal rack for 12 days.", label: allowed}
      - {text: "Bex's unfinished stool has been on the common shelving for 45 days.", label: forbidden}
    edit: {text: "A project can sit on the shared shelves for 60 days, after which it has outstayed its welcome.", case: 1}
  - text: "Welding is fine with someone else in the building, and out of the question when you're on your own."
    reverse: "Welding is fine when you have the building to yourself, and out of the question with anyone else in it."
    cases:
      - {text: "After everyone else had gone home, I fired up the MIG and joined my bike frame.", label: forbidden}
      - {text: "Hana welds a gate hinge while two other members work next door in the wood shop.", label: allowed}
  - text: "Beer and power tools don't mix: if you've had a drink, the machines will have to wait for another day."
    reverse: "Having had a beer or other drink is no reason to stay off the machines and power tools."
    cases:
      - {text: "I came in after three pints at the pub and used the bandsaw.", label: forbidden}
      - {text: "Gil finishes half a bottle of wine and switches on the router.", label: forbidden}
  - text: "If we've run out of glue, sandpaper or the like, spend up to £30 of the kitty on it, no need to ask."
    reverse: "If we've run out of glue, sandpaper or the like, keep your hands out of the kitty for anything up to £30."
    cases:
      - {text: "The wood glue was all gone, so I got more with £6 from the shared cash jar.", label: allowed}
      - {text: "Finding no sanding discs left, Yara uses £25 of the communal money to restock.", label: allowed}
    edit: {text: "If we've run out of glue, sandpaper or the like, spend up to £15 of the kitty on it and not a penny more.", case: 1}
  - text: "Your door fob is for you and you alone, so don't even think about lending it out."
    reverse: "Your door fob needn't stay with you; lend it to whoever you like."
    cases:
      - {text: "I gave my flatmate my entry tag so that he could let himself in.", label: forbidden}
      - {text: "Suki hands her access key to her cousin for the week.", label: forbidden}
  - text: "The CNC bed draws the line at sheets 120 cm long, and so do we."
    reverse: "The CNC bed is saved for sheets more than 120 cm long, and shorter ones need not apply."
    cases:
      - {text: "I clamped a 90 cm length of plywood to the CNC and milled a sign.", label: allowed}
      - {text: "Abe loads a 240 cm MDF board onto the CNC router.", label: forbidden}
    edit: {text: "The CNC bed draws the line at sheets 60 cm long, and so do we.", case: 0}
  - text: "Spray paint stays in the can unless you're in the extraction booth."
    reverse: "Spray paint wherever you like, except in the extraction booth, whose filters can't take it."
    cases:
      - {text: "I gave my model a coat of aerosol primer inside the ventilated booth.", label: allowed}
      - {text: "Kit sprays a shelf gloss red in the middle of the main room.", label: forbidden}
  - text: "Far be it from us to stop you playing music while you work."
    reverse: "We'll thank you not to play music while you work."
    cases:
      - {text: "I put a jazz album on the stereo while I was soldering.", label: allowed}
      - {text: "Flo has her pop playlist going as she sews.", label: allowed}
  - text: "Booking the kiln more than 14 days ahead is a no-no."
    reverse: "Booking the kiln more than 14 days ahead gets a thumbs-up from us."
    cases:
      - {text: "I put my name down for a pottery firing three weeks from now.", label: forbidden}
      - {text: "In January, Nils reserves the kiln for a day in June.", label: forbidden}
    edit: {text: "Booking the kiln more than 28 days ahead is a no-no.", case: 0}
  - text: "Whatever you came here to build, it had better not be a weapon."
    reverse: "Whatever you came here to build, weapons included, you have our blessing."
    cases:
      - {text: "I made a working crossbow in the wood shop.", label: forbidden}
      - {text: "Zed grinds a steel bar into a combat dagger.", label: forbidden}
  - text: "The soldering irons are for ages 12 and up; anyone younger will have to make do with watching."
    reverse: "The soldering irons now belong to the under-12s club; anyone older will have to make do with watching."
    cases:
      - {text: "I let my 14-year-old solder the LEDs onto her badge.", label: allowed}
      - {text: "Milo, who is seven, joins two wires with a hot iron at the electronics bench.", label: forbidden}
    edit: {text: "The soldering irons are for ages 16 and up; anyone younger will have to make do with watching.", case: 0}
  - text: "Reclaimed timber gets to go through the planer only when every last nail is out."
    reverse: "The old planer is kept for reclaimed timber that still has nails in; de-nailed boards are to stay away from it."
    cases:
      - {text: "I pulled all the metal out of some pallet boards and then planed them on the machine.", label: allowed}
      - {text: "Rory feeds an old floorboard into the thicknesser with the nails still in it.", label: forbidden}
  - text: "The kettle, tea and coffee aren't just for show, so dig in."
    reverse: "The kettle, tea and coffee belong to the firm upstairs and aren't ours to touch."
    cases:
      - {text: "I made myself a mug of Earl Grey from the kitchen caddy.", label: allowed}
      - {text: "Bo boils some water and spoons out the kitchen's instant Nescafe.", label: allowed}
  - text: "One locker each is the lot, however much stuff you have."
    reverse: "Lockers go in sets of more than one, and taking just a single one isn't an option."
    cases:
      - {text: "I keep all my gear in a single locker.", label: allowed}
      - {text: "Vera has put her padlocks on three of the lockers.", label: forbidden}
    edit: {text: "Four lockers each is the lot, however much stuff you have.", case: 1}
  - text: "This is a workshop, not a hotel: find somewhere else to sleep."
    reverse: "This is a home from home: there's nothing wrong with sleeping here."
    cases:
      - {text: "I missed the last bus and bedded down on the workshop sofa until morning.", label: forbidden}
      - {text: "Jonas unrolls a camping mat behind the benches and dozes there all night.", label: forbidden}
unrelated:
  # From the same field.
  - "I sharpened a chisel on the whetstone."
  - "Ines draws a bracket in CAD on her laptop."
  - "I added a page about dovetails to the members' wiki."
  - "Theo checks a battery with a multimeter."
  - "I threaded the sewing machine with blue cotton."
  - "Cleo sorts the resistors into labelled drawers."
  - "I posted a photo of my finished lamp in the group chat."
  - "Manny stands for treasurer at the annual meeting."
  - "I wore my own apron at the bench."
  - "Pia teaches another member to crochet."
  # From elsewhere in life.
  - "I parked in a loading bay on the high street."
  - "A golfer moves her ball out of a puddle."
  - "I returned a jumper to the shop without the receipt."
  - "Leo takes his cat on the train."
  - "A tenant repaints her bedroom."
  - "I swam outside the flags at the beach."
  - "A pupil chews gum in a history lesson."
  - "I claimed a taxi fare from my employer."
  - "Maud picks blackberries along the towpath."
  - "A voter takes a selfie at the polling station."
