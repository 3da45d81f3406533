# Pip's errand: four hens to catch, and a bale to push under the mill's cliff.
prefabs:
  hen:
    sprite: art/hen.json
    body: {size: [0.5, 0.5, 0.8], solid: false}
    walker: {speed: 0.8, step: 0.55, control: none}
    patrol: {points: [[0, 0], [0.7, 0.3], [0.1, 0.7]], relative: true, loop: true, pause: 1.3}
    shadow: true

  stray_hen:
    extends: hen
    size: [0.5, 0.5, 0.8]
    body: {size: [1, 1, 0.8]}      # easy to grab
    on:
      every 3: "play('sound/cluck.wav', {at = self, volume = 0.5})"
      touch hero: |
        game.bag.hen = (game.bag.hen or 0) + 1
        play("sound/cluck.wav")
        spawn("sparkle", {at = self.at, emitter = {sprite = "art/puff.png"}})
        self:destroy()

  running_hen:
    extends: stray_hen
    patrol: false
    walker: {speed: 3.2}
    on:
      # She runs from the hero, veering so as not to be cornered at once.
      every 0.2: |
        local away = self.at - find("hero").at
        local veer = self.body.blocked and 1.5 or 0.4
        self.walker.move = away.length < 3 and {away.x - veer * away.y, away.y + veer * away.x} or {0, 0}

scenes:
  meadow:
    extends: outdoors
    music: sound/meadow.ogg
    remember: true
    camera: {follow: hero}
    map:
      layers:
        - rows:
            - "  gggggg            "
            - " ggggfggg  gwgg     "
            - " ggpggggfgggwgggg   "
            - " ggpppgggggfwggggg  "
            - "ggpppppggggwwgggggg "
            - "ggpppppggggwggppppg "
            - "fgpppppggggwggppppgg"
            - "ggpppppgfggwwgppppgg"
            - "ggpppppgggggwgppppgf"
            - "ggpppppgggggwgppppgg"
            - "gggggpggggggwgggpggg"
            - "gggggpppppppwppppggg"
            - "gpppppgggfggwgggfggg"
            - " gggggggggggwwggggg "
            - " ggfggggfggggwgggg  "
            - "  gggggggggggwgg    "
            - "    gfg             "
          heights:
            - "  666666            "
            - " 66666666  5455     "
            - " 6666666633545555   "
            - " 66666666333233333  "
            - "3322222333322333333 "
            - "3322222333323333333 "
            - "33222223333233333333"
            - "33222223333223333333"
            - "33222223333323333333"
            - "33222223333323333333"
            - "33333333333323333333"
            - "33333333333323333333"
            - "33333333333323333333"
            - " 333333333332233333 "
            - " 33333333333323333  "
            - "  33333333333233    "
            - "    333             "
        - elevation: 1.25
          rows: ["", "", "", "", "", "", "", "", "", "", "", "            ="]
        - rows:
            - "       P            "
            - "              P     "
            - "               $O   "
            - " $                  "
            - "          v   ----C "
            - "              WWWW  "
            - "O   ---       WWWW $"
            - "              WWWW  "
            - "           v  WWWW  "
            - "              WW W  "
            - "                   e"
            - "                    "
            - "                    "
            - "           v      $ "
            - " b              o   "
            - "       $            "
            - "    e               "
    objects:
      - {prefab: hero, name: hero, at: [1.5, 12.4]}
      - {name: from_village, tags: [arrival], at: [1.5, 12.4]}
      - {prefab: gateway, name: way_back, at: [1, 10.8], portal: {to: village, entrance: from_meadow}}
      - {name: mill, sprite: art/farm.json, animation: mill, at: [3, 1], body: {size: [1.7, 1.7, 5], solid: true}, light: {radius: 50, color: "#ff9040", intensity: 0.35, offset: [8, -28]}}
      - {name: coop, sprite: art/farm.json, animation: coop, at: [9, 9.4], body: {size: [0.9, 0.9, 1.6], solid: true}, shadow: true}
      - {prefab: block, name: bale, sprite: art/farm.json, animation: bale, at: [5, 8]}
      - {prefab: reset_sign, at: [7.2, 8], words: "Hay for the mill. Push it under the cliff, and it makes a fine step."}
      - {prefab: child, name: child, at: [7.4, 10.2]}
      - {prefab: dark_lantern, name: mill_lantern, at: [7.6, 2]}
      - {prefab: stray_hen, name: duchess, at: [5, 1.6]}
      - {prefab: stray_hen, name: pudding, at: [16.4, 5.6]}
      - {prefab: running_hen, name: butter, at: [7, 13.6]}
      - {prefab: running_hen, name: crumb, at: [16, 12]}
    on:
      start: "ui.create('banner', tr('Mill Meadow'), 3)"
    when:
      - if: "game.done.hens"
        do: |
          for i = 1, 4 do spawn("hen", {at = {7.6 + 0.7 * i, 10.2 + i % 2, 1.5}}) end
