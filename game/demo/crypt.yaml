# Three rooms of mirrors. Lighting a room's braziers frees the next lens, and at last the lantern.
prefabs:
  mirror:
    extends: block
    sprite: art/relics.json
    tags: [usable]
    animation: mirror_along
    body: {size: [0.9, 0.9, 1.6], pushable: false}
    vars: {across: false, stand: mirror}
    on:
      signal use: |
        self.across = not self.across
        self.animation = self.stand .. (self.across and "_across" or "_along")
        play("sound/chime4.ogg", {volume = 0.5})

  cart: {extends: mirror, stand: cart, animation: cart_along, body: {pushable: true}}

  beam:
    sprite: art/relics.json
    size: [0.3, 0.3, 0.2]
    brightness: 1.2
    tint: "#ffe070"
    light: {radius: 26, color: "#ffd070", intensity: 0.3}

  lens:
    extends: relic
    animation: sun_lens
    body: {size: [0.7, 0.9, 1.8]}
    light: {radius: 50, color: "#ffd070", intensity: 0.4, offset: [0, -16]}
    vars: {room: "", beams: [], drawn: "", solved: false}      # `room` is the tag of its braziers
    on:
      signal thaw: "self.tags, self.state = {}, 'shining'"
    state: dark
    states:
      dark: {brightness: 0.7}
      shining:
        brightness: 1
        on:
          every 0.1: |
            local path, warmed = require("beam")(self)
            local shape = ""
            for _, step in ipairs(path) do shape = shape .. step.x .. "," .. step.y .. " " end
            if shape == self.drawn then return end
            self.drawn = shape
            for _, beam in ipairs(self.beams) do beam:destroy() end
            self.beams = {}
            for i, step in ipairs(path) do
              self.beams[i] = spawn("beam", {at = {step.x, step.y, self.elevation + 1}, animation = step.animation})
            end
            local cold = 0
            for _, brazier in ipairs(find_all(self.room)) do
              brazier:signal("warm", warmed[brazier] == true)
              if not warmed[brazier] then cold = cold + 1 end
            end
            if cold == 0 and not self.solved then
              play("sound/flame.wav")
              find("ice"):signal("melt")
              self.solved = true
            end

scenes:
  crypt:
    extends: place
    music: sound/grotto.ogg
    background: "#100c20"
    ambient: "#9088b8"
    remember: true
    camera: {follow: hero, bounds: [-270, -90, 610, 420]}
    map:
      layers:
        - rows:
            - "ssssssssssssssssssss"
            - "ssssssssssssssssssss"
            - "ssssssssssssssssssss"
            - "ssnnnnnnnssnnnnnnnns"
            - "ssnnnnnnnssnnnnnnnns"
            - "ssnnnnnnnssnnnnnnnns"
            - "ssnnnnnnnssnnnnnnnns"
            - "ssnnnnnnnssnnnnnnnns"
            - "sssssssssssnnnnnnnns"
            - "swwwswwwssssssssssss"
            - "swwwswwwssssssssssss"
            - "swmmmmmwssnnnnnnnnns"
            - "swmmmmmwssnnnnnnnnns"
            - "swmmmmmsssnnnnnnnnns"
            - "swmmmmmwssnnnnnnnnns"
            - " wwwwwwwssnnnnnnnnns"
            - "        ssnnnnnnnnns"
            - "        ssnnnnnnnnns"
            - "         snnnnnnnnns"
            - "         sssssssssss"
          heights:
            - "99999999999999999988"
            - "93333333333333333333"
            - "93333333333333333333"
            - "93222222233222222223"
            - "93222222233222222223"
            - "93222222233222222223"
            - "93222222233222222223"
            - "93222222233222222223"
            - "93333333333222222223"
            - "92223222333333333333"
            - "92223222333333333333"
            - "82333332332222222223"
            - "72333332332222222223"
            - "72333333332222222223"
            - "52333332332222222223"
            - " 2222222332222222223"
            - "        332222222223"
            - "        332222222223"
            - "         32222222223"
            - "         33333333333"
        - rows:
            - "                    "
            - " I    B  I    B    I"
            - "                    "
            - "                    "
            - "                    "
            - "                    "
            - "                    "
            - "                    "
            - " B                  "
            - "                    "
            - "                    "
            - "  u   $             "
            - "                    "
            - "                    "
            - "  $   u             "
            - "                    "
            - "           i        "
            - "        B           "
            - "                    "
            - "                   $"
    objects:
      - {prefab: hero, name: hero, at: [3.5, 2]}
      - {name: from_ruins, tags: [arrival], at: [3.5, 2]}
      - {prefab: doorway, name: way_back, at: [3.5, 0.6, 1.5], portal: {to: ruins, entrance: from_crypt}}

      - {prefab: lens, name: first_lens, at: [2, 6], room: first_room, state: shining}
      - {prefab: mirror, at: [5, 6]}
      - {prefab: mirror, at: [5, 4]}
      - {prefab: cold_brazier, tags: [first_room], at: [8, 4]}

      - {prefab: lens, name: second_lens, at: [11, 4], room: second_room}
      - {prefab: ice, at: [11.1, 4.1], holds: second_lens}
      - {prefab: mirror, at: [17, 4]}
      - {prefab: cart, name: first_cart, at: [14, 6]}
      - {prefab: cold_brazier, tags: [second_room], at: [12, 7]}

      - {prefab: lens, name: third_lens, at: [10, 12], room: third_room}
      - {prefab: ice, at: [10.1, 12.1], holds: third_lens}
      - {prefab: mirror, at: [17, 12], across: true, animation: mirror_across}
      - {prefab: mirror, at: [17, 17]}
      - {prefab: mirror, at: [14, 14], across: true, animation: mirror_across}
      - {prefab: cart, name: second_cart, at: [12, 13]}
      - {prefab: cold_brazier, tags: [third_room], at: [17, 14]}
      - {prefab: cold_brazier, tags: [third_room], at: [11, 14]}

      - {prefab: reset_sign, at: [13, 9.4], words: "Every mirror turns. Those on red carts roll, too."}
      - {prefab: dark_lantern, name: crypt_lantern, at: [3, 12.6]}
      - {prefab: ice, at: [3.1, 12.7], holds: crypt_lantern}
    on:
      start: "ui.create('banner', tr('Hall of Mirrors'), 3)"
