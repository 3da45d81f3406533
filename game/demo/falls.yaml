# The second area. Its land, trees, lanterns, coins and ghosts are in a Tiled map.
scenes:
  falls:
    extends: outdoors
    map: maps/falls.tmx
    music: sound/falls.ogg
    remember: true
    camera: {follow: hero}
    objects:
      - {prefab: hero, name: hero, at: [3.5, 16.5]}
      - {name: from_village, tags: [arrival], at: [3.5, 16.5]}
      - {name: from_stair, at: [25, 16.6, 3]}
      - {name: from_grotto, at: [5.2, 4.8, 1]}
      - {prefab: doorway, name: cave_mouth, animation: cave_mouth, at: [5.3, 3.6, 1], portal: {to: grotto, entrance: from_falls}}
      - {prefab: gateway, name: lower_gate, at: [2, 15], portal: {to: village, entrance: from_falls}}
      - {prefab: gateway, name: islet_gate, at: [25.2, 14.8, 3], needs: 6, portal: {to: stair, entrance: from_falls}}
      - prefab: sign
        at: [2, 12.2]
        on:
          signal use: |
            say("No stairs. Feather boots are sold in the village.")
      - {prefab: ferryman, name: ferryman, at: [15.6, 7.2, 3]}
      - {prefab: sleeping_raft, name: first_raft, at: [18.5, 8.5, 2.5]}
      - {prefab: sleeping_raft, name: second_raft, at: [21, 8.5, 3]}
      - prefab: sleeping_raft
        name: ferry
        at: [23.5, 8.5, 2.5]
        patrol: {points: [[0, 0], [0, 3.4]], relative: true, speed: 1.4, pause: 1.2}
      - name: mist
        at: [8, 4, 0.6]
        emitter: {sprite: art/puff.png, rate: 14, area: [36, 8], life: [0.5, 1.1], speed: [4, 12], direction: -90, spread: 120, opacity: [0.7, 0]}
    on:
      start: "ui.create('banner', tr('Ribbon Falls'), 3)"
      signal pipes: "game.done.stones = true"
