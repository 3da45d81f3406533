# The third area. Three stones, pushed onto their plates, raise the way to the beacon.
prefabs:
  rune_stone:
    extends: block
    sprite: art/props.json
    animation: rune_stone
    light: {radius: 34, color: "#80e0ff", intensity: 0.3, offset: [0, -8]}

  plate:
    sprite: art/props.json
    animation: plate
    size: [1, 1, 0]
    light: {radius: 22, color: "#80e0ff", intensity: 0.35}
    vars: {stone: false}
    on:
      every 0.1: |
        local held = false
        for _, stone in ipairs(find_all("rune_stone")) do
          if self:distance(stone) < 0.3 then held = stone end
        end
        if held == self.stone then return end
        if self.stone then self.stone.light.color = "#80e0ff" end
        self.stone, self.animation = held, held and "plate_on" or "plate"
        scene.plates = scene.plates + (held and 1 or -1)
        if held then
          held.light.color = "#ffd070"
          play("sound/item.ogg")
          spawn("sparkle", {at = self.at + vec(0, 0, 0.5)})
        end

  causeway: {extends: raft, body: {size: [1.3, 1, 0.5], solid: false}, light: {intensity: 0.15}, opacity: 0.25}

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
            if game.lit < 9 then
              say("The beacon will not take a flame until all nine lanterns burn.")
            elseif not game.done.gale then
              play("sound/gust.ogg")
              shake(4, 1)
              say("WHO has been lighting my lanterns? Come up here, spark, and be blown out!", data.cast.gale)
              go("storm", {entrance = "from_ruins", transition = "rgb_split", seconds = 1})
              saves.write()
            end

scenes:
  ruins:
    extends: outdoors
    music: sound/ruins.ogg
    remember: true
    camera: {follow: hero}
    vars: {plates: 0, burning: 0}
    map:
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
            - "             P     "
            - "           F     P "
            - "  P I    u         "
            - " I       I       $ "
            - "               t t "
            - " u    i     u      "
            - "F              t t$"
            - "   i               "
            - " I   i         t   "
            - "              $ u  "
            - " u                 "
            - "  $      o         "
    objects:
      - {prefab: hero, name: hero, at: [6.5, 19.5]}
      - {name: from_garden, tags: [arrival], at: [6.5, 19.5]}
      - {prefab: gateway, name: way_back, at: [4, 20], portal: {to: garden, entrance: from_ruins}}
      - {prefab: dark_lantern, name: grave_lantern, at: [11, 11]}
      - {prefab: relic, name: tomb, animation: tomb, at: [15, 10.4], body: {size: [1.75, 1.7, 2.6]}, on: {signal thaw: "self.tags = {}"}}
      - {prefab: doorway, name: tomb_door, at: [15, 11.3], opacity: 0, portal: {to: crypt, entrance: from_ruins}}
      - {prefab: ice, at: [15, 11.6], holds: tomb}
      - {prefab: ring_brazier, at: [13, 18]}
      - {prefab: ring_brazier, at: [16, 14]}
      - {prefab: ring_brazier, at: [13, 10.2]}
      - {name: from_crypt, at: [15, 12.2]}
      - {name: from_storm, at: [5.4, 3.2]}
      - {prefab: barrel, at: [9, 20]}
      - {prefab: trader, name: trader, at: [8.2, 20.8], greeting: "I get about, dear. Something nasty is up at the beacon: you will want tea."}
      - {prefab: beacon, name: beacon, at: [4.5, 1.5]}
      - {prefab: ghost, name: first_ghost, at: [17, 16]}
      - {prefab: ghost, name: second_ghost, at: [14, 17]}
      - {prefab: ghost, name: third_ghost, at: [17, 12]}
      - {prefab: rune_stone, name: west_stone, at: [6, 17]}
      - {prefab: rune_stone, name: east_stone, at: [5, 15]}
      - {prefab: rune_stone, name: last_stone, at: [3, 15]}
      - {prefab: plate, name: last_plate, at: [8, 17]}
      - {prefab: plate, name: west_plate, at: [3, 14]}
      - {prefab: plate, name: east_plate, at: [7, 14]}
      - {prefab: causeway, at: [5, 10, -3]}
      - {prefab: causeway, at: [5, 9, -4]}
      - {prefab: causeway, at: [5, 8, -3]}
      - {prefab: causeway, at: [5, 7, -4]}
      - {prefab: causeway, at: [5, 6, -3]}
      - {prefab: reset_sign, at: [9, 18], words: "Three stones, three rings, one road."}
    when:
      - if: "scene.burning == 3 and find('ice')"
        do: "find('ice'):signal('melt')"
      - if: "scene.plates == 3"
        do: |
          if game.done.causeway then return end
          game.done.causeway = true
          shake(2, 1.6)
          play("sound/light.ogg")
          for i, stone in ipairs(find_all("causeway")) do
            stone.body.solid = true
            stone:tween({at = vec(stone.x, stone.y, 1), opacity = 1}, 0.8, {ease = "out", delay = 0.3 * i})
          end
    on:
      start: "ui.create('banner', tr('The Old Light'), 3)"
      enter: |
        if not game.done.gale then return end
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
        say("Oh, there it is. Home. Thank you, little flame.", data.cast.ghost)
        go("ending", {transition = "fade", color = "#fff3cd", seconds = 2, carry = false})
