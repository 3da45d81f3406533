# The long jumping puzzle: stones that crumble, stones that sleep, and toadstools that bounce.
prefabs:
  cracked_raft:
    extends: raft
    sprite: art/relics.json
    animation: cracked_raft
    light: {color: "#ffa050"}
    state: whole
    states:
      whole:
        opacity: 1
        body: {solid: true}
        on:
          touch hero: "self.state = 'crumbling'"
      crumbling:
        on:
          enter: |
            play("sound/push.wav")
            wait(self:tween({angle = 5}, 0.06, {yoyo = true, times = 8}))
            self.state = "gone"
      gone:
        opacity: 0.15
        body: {solid: false}
        on:
          enter: |
            spawn("sparkle", {at = self.at, emitter = {sprite = "art/puff.png", gravity = {0, 120}}})
            wait(2)
            self.state = "whole"

  spring:
    extends: raft
    sprite: art/relics.json
    animation: spring_cap
    body: {size: [1.5, 1.5, 0.5]}
    light: {color: "#ff9080"}
    on:
      tick: |
        local hero = self:touching("hero")
        if hero and hero.body.grounded and hero.elevation > self.elevation + 0.4 then
          hero.vz = 20
          play("sound/spring.wav")
          self.scale = {1.3, 0.6}
          self:tween({scale = 1}, 0.5, {ease = "elastic"})
        end

scenes:
  stair:
    extends: outdoors
    music: sound/falls.ogg
    remember: true
    camera: {follow: hero}
    map:
      layers:
        - elevation: 4
          rows:
            - "  ggg"
            - " ggfgg"
            - "gggppp            ggg"
            - "ggfpgg           gppfg"
            - " ggpg             gpg"
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - "                 mmmmm"
            - "                mmmsmmmm"
            - "                mmsssssmm"
            - "                mmsssssmm"
            - "                 mmmmmmm"
            - "                   mmm"
        - rows:
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - "  ggg"
            - " gggggg"
            - " gfgpggg"
            - "  ggpfg"
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - ""
            - "   gpgg"
            - " gggpfgg"
            - "ggpgpggg"
            - "gfpppggg"
            - " gggggg"
            - "   gg"
    objects:
      - {prefab: hero, name: hero, at: [2.4, 20.2]}
      - {name: from_falls, tags: [arrival], at: [2.4, 20.2]}
      - {name: from_garden, at: [22.6, 16, 5]}
      - {prefab: gateway, name: way_back, at: [1.8, 18.6], portal: {to: falls, entrance: from_stair}}
      - {prefab: gateway, name: top_gate, at: [22.6, 14.4, 5], portal: {to: garden, entrance: from_stair}}
      - prefab: sign
        at: [5.6, 17.4]
        on:
          signal use: |
            say("Cracked stones do not wait. Toadstools do not mind being stepped on.")
      - {prefab: cracked_raft, at: [4, 15.2, 0.5]}
      - {prefab: cracked_raft, at: [4, 13, 0.5]}
      - {prefab: cracked_raft, at: [4, 10.8, 0.5]}
      - {prefab: spring, name: first_spring, at: [3, 6.6, 1]}
      - {prefab: sleeping_raft, at: [7.2, 2, 4.5]}
      - prefab: sleeping_raft
        name: ferry
        at: [9.4, 2, 4.5]
        patrol: {points: [[0, 0], [3.6, 0]], relative: true, speed: 1.6, pause: 1}
      - {prefab: cracked_raft, at: [15.2, 2.4, 4.5]}
      - {prefab: spring, at: [19, 6.2, 4]}
      - {prefab: spring, at: [19, 9.6, 4]}
      - {prefab: street_lamp, at: [17, 14, 5]}
      - {prefab: chest, name: stair_chest, at: [17, 15.4, 5], coins: 5}
      - {prefab: cherry, at: [2, 0, 5]}
      - {prefab: pine, at: [0, 2, 5]}
      - {prefab: oak, at: [20, 2, 5]}
      - {prefab: berries, at: [7, 20]}
      - {prefab: bush, at: [1, 8]}
      - {prefab: maple, at: [6, 7]}
      - {prefab: boulder, at: [4, 22]}
      - {prefab: stump, at: [24, 16, 5]}
      - {prefab: mushrooms, at: [18, 17, 5]}
      - {prefab: coin, at: [4, 13, 1.2]}
      - {prefab: coin, at: [11.2, 2, 5.2]}
      - {prefab: coin, at: [19, 8, 8.6]}
    on:
      start: "ui.create('banner', tr('The Windy Stair'), 3)"
