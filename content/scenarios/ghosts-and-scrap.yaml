name: Ghosts and scrap
description: >
  Eldar behind holofields dance round Ork hulks. A Kroozer's prow is proof against all but beams.
fog: false
sides:
  - name: Eldar corsairs
    faction: eldar
    ships:
      - {ship: shadow-cruiser, name: Evensong, at: [8, 14], scatter: 1}
      - {ship: hemlock-destroyer, name: Thistledown, at: [8, 10], scatter: 1}
      - {ship: hemlock-destroyer, name: Nightjar, at: [8, 18], scatter: 1}
  - name: Ork freebooters
    faction: ork
    ships:
      - {ship: ork-kroozer, name: Big Smasha, at: [30, 13], scatter: 1}
      - {ship: ork-kroozer, name: Rust Bucket, at: [30, 15], scatter: 1}
      - {ship: ork-asteroid, name: Lumpy, at: [30, 8], scatter: 1}
      - {ship: ork-asteroid, name: Grabba, at: [30, 20], scatter: 1}
