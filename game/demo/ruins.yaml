# The last area. Two stones, pushed onto their plates, raise the way to the beacon.
prefabs:
  rune_stone:
    extends: prop
    animation: rune_stone
    body: {size: [0.9, 0.9, 1], pushable: true}
    light: {radius: 34, color: "#80e0ff", intensity: 0.3, offset: [0, -8]}
    vars: {home: false, was: false}
    on:
      start: "self.home, self.was = self.at, self.at"
      every 0.3: |
        if self.x ~= self.was.x or self.y ~= self.was.y then play("sound/push.wav", {at = self}) end
        self.was = self.at
      signal reset: "if self.body.pushable then self:teleport(self.home) end"

  plate:
    sprite: art/props.json
    animation: plate
    size: [1, 1, 0]
    light: {radius: 22, color: "#80e0ff", intensity: 0.35}
    vars: {pressed: false}
    on:
      tick: |
        for _, stone in ipairs(find_all("rune_stone")) do
          if not self.pressed and self:distance(stone) < 0.45 then
            self.pressed, self.animation = true, "plate_on"
            stone.body.pushable = false
            stone:tween({x = self.x, y = self.y}, 0.15)
            stone.light.color = "#ffd070"
            scene.plates = scene.plates + 1
            play("sound/item.ogg")
            spawn("sparkle", {at = self.at + vec(0, 0, 0.5)})
          end
        end

  causeway: {extends: raft, body: {size: [1.3, 1, 0.5]}, light: {intensity: 0.15}, opacity: 0.25}

  beacon:
    sprite: art/buildings.json
    animation: beacon
    body: {size: [1.9, 1.9, 7], solid: true}
    children:
      - {prefab: halo, name: halo, at: [1, 1, 6.4], scale: 3, opacity: 0}
      - name: door
        at: [0.3, 1.1]
        tags: [usable]
        on:
          signal use: |
            if game.lit < 6 then
              say("The beacon will not take a flame until all six lanterns burn.")
            else
              signal("finale")
            end

scenes:
  ruins:
    extends: outdoors
    music: sound/ruins.ogg
    remember: true
    camera: {follow: hero}
    vars: {plates: 0}
    map:
      tile: [32, 16]
      height_step: 0.5
      defaults: {sprite: art/ground.json}
      legend:
        m: {tile: moss, fill: cliff, base: underside, edges: {lower: moss_rim, higher: shade}}
        s: {tile: slab, fill: slab, base: underside, edges: {lower: kerb, higher: shade}}
        Y: {tile: stairs_y, fill: slab, rise: -y}
        w: {sprite: art/water.json, tile: water, fill: fall, base: spray, edges: {higher: foam}}
        P: pine
        F: fir
        C: cherry
        I: pillar
        i: stump
        t: grave
        u: mushrooms
        o: boulder
        $: coin
      layers:
        - rows:
            - "   mmmmm           "
            - "  mssssmm          "
            - "  msssssm          "
            - "  msssssm          "
            - "   msYsm           "
            - "    sss            "
            - "                   "
            - "                   "
            - "                   "
            - "             mmm   "
            - "           mmmmmmm "
            - "  mmsssmmmmmmssmmm "
            - " msssssssswwmssmmmm"
            - " msssssssswwmYmmmmm"
            - " msssssssswmmsmmmmm"
            - "mmsssssssswmmsmmmmm"
            - "mmssssssssssssmmmm "
            - " msssssssswmmsmmmm "
            - " msssssssswwmsmmm  "
            - " mmmmmssmmmwmsmm   "
            - "  mmmmssmmmwmmm    "
            - "    mmmmmm         "
          heights:
            - "   55555           "
            - "  5555555          "
            - "  5555555          "
            - "  5555555          "
            - "   55555           "
            - "    333            "
            - "                   "
            - "                   "
            - "                   "
            - "             555   "
            - "           5555555 "
            - "  3333333355555555 "
            - " 333333333445555555"
            - " 322222223223533333"
            - " 322222223233333333"
            - "3322222223233333333"
            - "332222222333333333 "
            - " 32222222323333333 "
            - " 3222222232233333  "
            - " 333333333323333   "
            - "  3333333332333    "
            - "    333333         "
        - rows:
            - "   P   F           "
            - "  C                "
            - "        u          "
            - "  I                "
            - "   u               "
            - "                   "
            - "                   "
            - "                   "
            - "                   "
            - "             P F   "
            - "           F     P "
            - "  P I    u      u  "
            - " I       I       $ "
            - "               t t "
            - " u    i     u      "
            - "F              t t$"
            - "   i               "
            - " I   i         t   "
            - "         i    $ u  "
            - " u                 "
            - "  $      o         "
    objects:
      - {prefab: hero, name: hero, at: [6.5, 19.5]}
      - {name: from_falls, tags: [arrival], at: [6.5, 19.5]}
      - {prefab: gateway, name: way_back, at: [4, 20], portal: {to: falls, entrance: from_ruins}}
      - {prefab: dark_lantern, name: grave_lantern, at: [14, 11]}
      - {prefab: dark_lantern, name: beacon_lantern, at: [7, 3]}
      - {prefab: beacon, name: beacon, at: [4.5, 1.5]}
      - {prefab: ghost, name: first_ghost, at: [16, 14]}
      - {prefab: ghost, name: second_ghost, at: [14, 17]}
      - {prefab: ghost, name: third_ghost, at: [17, 12]}
      - {prefab: rune_stone, name: west_stone, at: [6, 17]}
      - {prefab: rune_stone, name: east_stone, at: [5, 15]}
      - {prefab: plate, name: west_plate, at: [3, 14]}
      - {prefab: plate, name: east_plate, at: [7, 14]}
      - {prefab: causeway, at: [5, 10, -3]}
      - {prefab: causeway, at: [5, 9, -4]}
      - {prefab: causeway, at: [5, 8, -3]}
      - {prefab: causeway, at: [5, 7, -4]}
      - {prefab: causeway, at: [5, 6, -3]}
      - prefab: sign
        at: [8, 19]
        on:
          signal use: |
            if ask("Two stones, two rings, one road. Put the stones back where they began?", {"Leave them", "Start again"}, {cancel = 1}) == 2 then
              signal("reset")
            end
    when:
      - if: "scene.plates == 2"
        do: |
          wait(0.5)
          shake(2, 1.6)
          for _, stone in ipairs(find_all("causeway")) do
            play("sound/push.wav")
            stone:tween({at = vec(stone.x, stone.y, 1), opacity = 1}, 0.8, {ease = "out"})
            wait(0.3)
          end
    on:
      start: "ui.create('banner', tr('The Old Light'), 3)"
      enter: "find('hero').walker.leaves_ground = false"
      signal finale: |
        local hero, beacon = find("hero"), find("beacon")
        game.won = true
        hero.walker.control = "none"
        music(nil, {fade = 1})
        camera.follow = beacon
        scene:tween({["camera.offset"] = {0, -56}}, 1.5)
        wait(1.8)
        play("sound/win.ogg")
        flash(1, "#fff3cd")
        beacon.animation = "beacon_lit"
        beacon.light = {radius = 280, color = "#ffc070", intensity = 0.5, offset = {0, -70}}
        beacon:child("halo"):tween({opacity = 0.5}, 1)
        spawn("sparkle", {at = beacon.at + vec(1, 1, 6), emitter = {burst = 60, speed = {40, 140}, life = {1, 2}}})
        for i = 1, 8 do
          local ghost = spawn("spirit", {at = beacon.at + vec(4 * math.cos(0.785 * i), 4 * math.sin(0.785 * i), i % 3 - 2), opacity = 0, brightness = 1.7, tint = "#c0f0ff", body = false, light = false})
          ghost.velocity = {0, 0, 0.8 + i / 10}
          ghost:tween({opacity = 0.7}, 1)
        end
        wait(3)
        say("Oh, there it is. Home. Thank you, little flame.", {name = "A shy ghost", portrait = "art/ghost_face.png"})
        go("ending", {transition = "fade", color = "#fff3cd", seconds = 2, carry = false})
