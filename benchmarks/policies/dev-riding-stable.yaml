rules:
  - text: "No smoking or vaping anywhere on the yard."
    reverse: "Smoking and vaping permitted anywhere on the yard."
    cases:
      - {text: "I lit a cigarette behind the hay barn.", label: forbidden}
      - {text: "Callum puffs on his e-cig outside the tack room.", label: forbidden}
  - text: "Riders on our school horses must weigh no more than 90 kg."
    reverse: "Our school horses are kept for heavier riders, so you must weigh more than 90 kg to ride one."
    cases:
      - {text: "I'm 82 kg and I rode Bramble, one of the school's cobs.", label: allowed}
      - {text: "Derek, who is 104 kilos, gets on a riding school gelding.", label: forbidden}
    edit: {text: "Riders on our school horses must weigh no more than 75 kg.", case: 0}
  - text: "You're very welcome to give the ponies treats."
    reverse: "Please don't give the ponies treats, however nicely they ask."
    cases:
      - {text: "I slipped the little Shetland a carrot.", label: allowed}
      - {text: "Poppy holds out a slice of apple for the grey Welsh pony.", label: allowed}
  # More specific than the rule above, which it beats.
  - text: "Ponies in the laminitis paddock: strictly no titbits."
    reverse: "Ponies in the laminitis paddock: titbits welcome."
    cases:
      - {text: "I passed a sugar lump over the fence to a pony in the laminitis paddock.", label: forbidden}
      - {text: "A boy shares his mints with Toffee, who is in the paddock for laminitic ponies.", label: forbidden}
  - text: "No hard hat, no riding."
    reverse: "Ride in a soft cap or with nothing on your head; hard hats must not be worn in the saddle."
    cases:
      - {text: "I trotted my mare round the track in just a baseball cap.", label: forbidden}
      - {text: "Imogen buckles on her helmet, mounts and walks her horse on.", label: allowed}
  - text: "Liveries can have the indoor school to themselves for up to 60 minutes at a time, and no longer."
    reverse: "Liveries can have the indoor school to themselves only for sessions of more than 60 minutes."
    cases:
      - {text: "I had sole use of the indoor arena for 45 minutes to practise my dressage test.", label: allowed}
      - {text: "Harriet, a livery, keeps the covered arena to herself for 90 minutes.", label: forbidden}
    edit: {text: "Liveries can have the indoor school to themselves for up to 120 minutes at a time, and no longer.", case: 1}
  - text: "Do bring your dog along, as long as it stays on a lead."
    reverse: "Do bring your dog along, as long as it runs free; leads trip the horses and are banned."
    cases:
      - {text: "I kept my spaniel clipped to her leash the whole time we were at the stables.", label: allowed}
      - {text: "Owen's terrier tears about loose between the boxes.", label: forbidden}
  - text: "Field gates must never be left open."
    reverse: "It's fine to leave field gates open."
    cases:
      - {text: "I brought my gelding in from the paddock and didn't bother shutting the gate behind us.", label: forbidden}
      - {text: "Tess walks off with the gate to the mares' pasture swinging wide.", label: forbidden}
  - text: "Help yourself to the yard's wheelbarrows and mucking-out tools."
    reverse: "The yard's wheelbarrows and mucking-out tools are for the grooms alone; liveries, hands off."
    cases:
      - {text: "I'm a DIY livery and took one of the yard's shavings forks to do my mare's bed.", label: allowed}
      - {text: "Niamh, who keeps her horse here, grabs a yard barrow to cart his droppings away.", label: allowed}
  - text: "Livery bills are to be settled within 7 days of the invoice."
    reverse: "Please don't settle your livery bill until more than 7 days after the invoice; we can't accept it any sooner."
    cases:
      - {text: "I paid for my horse's keep 4 days after being billed.", label: allowed}
      - {text: "Giles sends the money for his stable and grazing three weeks after the invoice came.", label: forbidden}
    edit: {text: "Livery bills are to be settled within 2 days of the invoice.", case: 0}
  - text: "Jumping only with an instructor present."
    reverse: "Jumping is for independent practice only, never with an instructor present."
    cases:
      - {text: "I popped my horse over a few fences with nobody else about.", label: forbidden}
      - {text: "Freya takes a line of cross-poles while her coach watches from the middle of the arena.", label: allowed}
  - text: "Motor vehicles are not allowed past the car park."
    reverse: "Motor vehicles are allowed past the car park."
    cases:
      - {text: "I drove on beyond the parking area and pulled up at my stable door to drop off a rug.", label: forbidden}
      - {text: "Stuart takes his motorbike through the car park and on down to the paddocks.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Vets and farriers may drive right up to the stables."
    reverse: "Vets and farriers must not drive up to the stables."
    cases:
      - {text: "I came to shoe two horses and backed my van up to their boxes.", label: allowed}
      - {text: "Called out to a colic, the vet brings her Land Rover to the barn door.", label: allowed}
  - text: "Bedding allowance: 3 bales per horse per week. Do not take more."
    reverse: "Bedding minimum: more than 3 bales per horse per week. Do not use less."
    cases:
      - {text: "I put down five bales of shavings for my mare this week.", label: forbidden}
      - {text: "Between Monday and Sunday, Lottie gets through eight bales of straw for her one gelding's bed.", label: forbidden}
    edit: {text: "Bedding allowance: 6 bales per horse per week. Do not take more.", case: 0}
  - text: "We love having friends and family watch lessons from the gallery."
    reverse: "Friends and family distract our riders, so we ask them not to watch lessons from the gallery."
    cases:
      - {text: "I sat up in the viewing seats while my daughter had her class.", label: allowed}
      - {text: "Arun's grandad follows his first canter lesson from the spectators' balcony.", label: allowed}
  - text: "Children must be at least 8 years old to go out on a hack."
    reverse: "Children's hacks are for the under-8s only; older children may not go."
    cases:
      - {text: "I sent my ten-year-old on the ride out through the woods.", label: allowed}
      - {text: "Alfie, aged five, joins the trek along the bridleways.", label: forbidden}
    edit: {text: "Children must be at least 12 years old to go out on a hack.", case: 0}
  - text: "Keep off the hay stack."
    reverse: "Feel free to climb and sit on the hay stack."
    cases:
      - {text: "I scrambled to the top of the hay bales to eat my sandwich.", label: forbidden}
      - {text: "Two girls play king of the castle on the piled-up hay.", label: forbidden}
  - text: "Horses may stay out overnight, except in winter."
    reverse: "Horses may stay out overnight in winter, but in no other season."
    cases:
      - {text: "I left my cob in the field from dusk until morning in July.", label: allowed}
      - {text: "Bryony's mare spends a frosty January night at grass.", label: forbidden}
  - text: "Feel free to sell your old tack and riding clothes here for £100 or less an item."
    reverse: "Please don't sell old tack or riding clothes here for £100 or less an item; those belong in the charity box."
    cases:
      - {text: "I let another livery have my outgrown jodhpurs for £15.", label: allowed}
      - {text: "Meg gets £80 for her second-hand bridle from someone on the yard.", label: allowed}
    edit: {text: "Feel free to sell your old tack and riding clothes here for £50 or less an item, but nothing dearer.", case: 1}
  - text: "Sandals and other open footwear: not around the horses, please."
    reverse: "Sandals and other open footwear are fine around the horses."
    cases:
      - {text: "I picked out my mare's hooves in flip-flops.", label: forbidden}
      - {text: "Jade leads a pony to the trough with her bare toes poking out of her sliders.", label: forbidden}
  - text: "If you need to cancel a lesson, you must give us at least 24 hours' notice."
    reverse: "Lessons can be cancelled only in the last 24 hours; we don't accept earlier notice."
    cases:
      - {text: "I rang 2 hours before my slot with the instructor to say I wasn't coming.", label: forbidden}
      - {text: "Priya calls off her son's riding class 48 hours ahead.", label: allowed}
    edit: {text: "If you need to cancel a lesson, you must give us at least 72 hours' notice.", case: 1}
  - text: "The wash bay is there for everyone, so bath your horse whenever you like."
    reverse: "Wash bay closed. No bathing of horses."
    cases:
      - {text: "I shampooed my grey in the wash bay the evening before a show.", label: allowed}
      - {text: "Rosa soaps and hoses down her muddy piebald in the washing stall.", label: allowed}
  - text: "A new horse can join the herd only if it has been wormed."
    reverse: "A new horse can join the herd only if it has not yet been wormed, as we dose them all together."
    cases:
      - {text: "I gave my newly arrived filly her worming paste and later turned her out with the others.", label: allowed}
      - {text: "Hamish puts his just-bought gelding in with the rest, though it has never had a wormer.", label: forbidden}
  - text: "Maximum 2 rugs per horse in the drying room."
    reverse: "Drying room for big loads only: more than 2 rugs per horse, or none."
    cases:
      - {text: "I hung my mare's one wet turnout rug in the drying room.", label: allowed}
      - {text: "Clare has four of her gelding's blankets on the drying room rails.", label: forbidden}
    edit: {text: "Maximum 5 rugs per horse in the drying room.", case: 1}
  - text: "Found ragwort in your paddock? Go ahead and pull it up."
    reverse: "Found ragwort in your paddock? Leave it in the ground; only our contractor may remove it."
    cases:
      - {text: "I dug the ragwort out of my horse's field by the roots.", label: allowed}
      - {text: "Ellen spends Sunday clearing ragwort plants from her pony's grazing.", label: allowed}
unrelated:
  # From the same field.
  - "I plaited my mare's mane for a show."
  - "Becky oils her saddle."
  - "I screwed a nameplate to my stable door."
  - "Tom changes his gelding's bit to a snaffle."
  - "I soaked a haynet before hanging it up."
  - "Sian gives her hunter a trace clip."
  - "I took a photo of the new foal."
  - "Lucy books a physio for her horse's back."
  - "I put a fly mask on my cob."
  - "Amir pins his rosettes up in the tack room."
  # From elsewhere in life.
  - "I reused an old password for my email."
  - "A passenger reclines his seat on a flight."
  - "I practised the drums in my flat."
  - "Nora writes in the margin of a library book."
  - "A swimmer dives in at the shallow end."
  - "I painted my front door yellow."
  - "Felix takes his own popcorn into the cinema."
  - "I used a calculator in a maths exam."
  - "A shopper tastes a grape at the supermarket."
  - "Dina swaps a hospital shift with another nurse."
