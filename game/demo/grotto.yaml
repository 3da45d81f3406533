# The cave behind the falls. The great crystal sings, and each song that is played back shatters some ice.
data:
  songs:
    - [rose, gold, blue]
    - [green, rose, blue, gold]
    - [blue, green, gold, rose, green]

prefabs:
  crystal:
    extends: relic
    tags: [usable]
    light: {radius: 56, intensity: 0.4, offset: [0, -10]}
    vars: {chime: ""}
    on:
      signal ring: |
        play(self.chime, {at = self})
        self.brightness, self.scale, self.light.intensity = 1.3, 1.4, 0.9
        self:tween({brightness = 1, scale = 1, ["light.intensity"] = 0.4}, 0.7)
        spawn("sparkle", {at = self.at + vec(0, 0, 1), emitter = {sprite = "art/note.png", burst = 5, colors = {self.light.color}}})
      signal use: |
        local singer = find("singer")
        if singer.state == "singing" then return end
        self:signal("ring")
        singer:signal("heard", self.name)

  singer:
    extends: relic
    animation: great_crystal
    tags: [usable]
    body: {size: [0.9, 0.9, 2]}
    light: {radius: 90, color: "#b080ff", intensity: 0.5, offset: [0, -14]}
    vars: {song: 1, heard: 0}
    on:
      signal use: "if data.songs[self.song] then self.state = 'singing' end"
    state: silent
    states:
      silent: {brightness: 1}
      singing:
        brightness: 1.5
        on:
          enter: |
            wait(0.9)
            for _, name in ipairs(data.songs[self.song]) do
              find(name):signal("ring")
              wait(0.75)
            end
            self.heard, self.state = 0, "listening"
      listening:
        brightness: 1
        on:
          signal heard: |
            local song = data.songs[self.song]
            if other ~= song[self.heard + 1] then
              play("sound/back.wav")
              ui.create("note", tr("Not quite. Listen again."), 1.5)
              self.state = "singing"
              return
            end
            self.heard = self.heard + 1
            if self.heard == #song then
              find("ice"):signal("melt")
              shake(2, 0.4)
              self.song = self.song + 1
              self.state = data.songs[self.song] and "singing" or "silent"
            end

scenes:
  grotto:
    extends: place
    music: sound/grotto.ogg
    background: "#100c20"
    ambient: "#7880b8"
    remember: true
    camera: {follow: hero, bounds: [-220, -44, 490, 290]}
    map:
      layers:
        - rows:
            - "    rrrrrrrwrrr   "
            - "    rrrrrrrwrrrr  "
            - "    rrrrrrrwwrrr  "
            - "    rrrrrrwwwwrrr "
            - "rrrrrrSrrrrwwwrrr "
            - "rrrrrrrrrrrrwwrrrr"
            - "rrrrrrrmmrrrrwrrrr"
            - "rrrrrmmmmmmrrwrrrr"
            - "rrrrrmmmmmmmrwwrr "
            - " rrrmmmmmmmmrrwrr "
            - " rrrmmmmmmmmrrwr  "
            - "  rrrmmmmmmmrrw   "
            - "   rrmmmmmmrrr    "
            - "    rrrmmmrrr     "
            - "      rrrrr       "
          heights:
            - "    aaa9aa98998   "
            - "    944444414778  "
            - "    944444411226  "
            - "    9444441111222 "
            - "88888242222111222 "
            - "822222222222112222"
            - "722222222222212222"
            - "522222222222212222"
            - "42222222222221122 "
            - " 2222222222222122 "
            - " 222222222222212  "
            - "  2222222222221   "
            - "   22222222222    "
            - "    222222222     "
            - "      22222       "
        - rows:
            - "                  "
            - "            u     "
            - "              A   "
            - "                u "
            - "         u     $  "
            - "                 A"
            - "               $  "
            - " u              u "
            - "               $  "
            - " A                "
            - "  $               "
            - "  u               "
            - "             u    "
            - "    A             "
            - "        $ A       "
    objects:
      - {prefab: hero, name: hero, at: [2.5, 6]}
      - {name: from_falls, tags: [arrival], at: [2.5, 6]}
      - {prefab: doorway, name: way_back, animation: cave_mouth, at: [2.5, 4.6, 1], portal: {to: falls, entrance: from_grotto}}
      - {prefab: singer, name: singer, at: [8, 9]}
      - {prefab: crystal, name: rose, animation: rose_crystal, at: [5, 7.4], chime: sound/chime1.ogg, light: {color: "#ff70a0"}}
      - {prefab: crystal, name: gold, animation: gold_crystal, at: [9.6, 6], chime: sound/chime2.ogg, light: {color: "#ffc040"}}
      - {prefab: crystal, name: green, animation: green_crystal, at: [11.2, 10.6], chime: sound/chime3.ogg, light: {color: "#70ff80"}}
      - {prefab: crystal, name: blue, animation: blue_crystal, at: [6.4, 12], chime: sound/chime4.ogg, light: {color: "#60a0ff"}}
      - {prefab: chest, name: coin_chest, at: [5.4, 1.4], coins: 6}
      - {prefab: dark_lantern, name: grotto_lantern, at: [7.4, 1.4]}
      - {prefab: chest, name: pipes_chest, at: [9.4, 1.4], coins: 2, holds: pipes}
      - {prefab: ice, at: [5.5, 1.5], holds: coin_chest}
      - {prefab: ice, at: [7.5, 1.5], holds: grotto_lantern}
      - {prefab: ice, at: [9.5, 1.5], holds: pipes_chest}
      - name: glimmer
        z: 1
        at: [8, 8, 2]
        emitter: {sprite: art/mote.png, rate: 6, area: [420, 220], life: [2, 4], speed: [2, 6], colors: ["#80e0ff"], blend: add}
    on:
      start: "ui.create('banner', tr('Singing Grotto'), 3)"
