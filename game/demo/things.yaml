# Things to light, open, pick up and walk through. The hero sends `signal use` to the nearest object
# that is tagged `usable`.
prefabs:
  sparkle:
    emitter: {sprite: art/spark.png, burst: 14, rate: 0, life: [0.4, 0.9], speed: [20, 60], spread: 360, drag: 2, offset: [0, -10], opacity: [1, 0], destroy: true}

  coin:
    sprite: art/coin.json
    animation: spin
    body: {size: [0.7, 0.7, 1], solid: false}
    light: {radius: 18, color: "#ffb040", intensity: 0.3, offset: [0, -8]}
    on:
      start: "self.animation_time = math.random()"
      touch hero: |
        game.coins = game.coins + 1
        play("sound/coin.wav")
        spawn("sparkle", {at = self.at, emitter = {burst = 5}})
        self:destroy()

  halo: {sprite: art/glow.png, origin: center, blend: add, tint: "#ff8030", opacity: 0.4, size: [0.1, 0.1, 0.1]}

  street_lamp:
    sprite: art/lantern.json
    animation: lit
    body: {size: [0.4, 0.4, 2.5], solid: true}
    light: {radius: 110, color: "#ff9038", intensity: 0.6, flicker: 0.08, offset: [0, -12]}
    children:
      - {prefab: halo, name: halo, at: [0.3, 0.3, 1.9]}

  dark_lantern:
    extends: street_lamp
    tags: [usable]
    state: dark
    states:
      dark:
        animation: dark
        light: {intensity: 0}
        on:
          enter: "self:child('halo').opacity = 0"
          signal use: |
            game.lit = game.lit + 1
            game.done[self.name] = true
            game.hearts = game.most_hearts
            play("sound/light.ogg")
            scene.effects.flash, scene.effects.flash_color = 0.3, "#ffe0a0"
            scene:tween({["effects.flash"] = 0}, 0.4)
            spawn("sparkle", {at = self.at + vec(0, 0, 1)})
            self:child("halo"):tween({opacity = 0.4}, 0.6)
            self:tween({["light.intensity"] = 0.6}, 0.6)
            ui.create("note", tr("{game.lit} of 9 lanterns lit"), 2.5)
            signal("light", self)
            saves.write()
            self.state = "lit"
      lit: {animation: lit, tags: []}

  cold_brazier:
    extends: brazier
    animation: brazier
    light: {intensity: 0}
    on:
      signal warm: "self.animation, self.light.intensity = other and 'brazier_lit' or 'brazier', other and 0.6 or 0"

  # The hero lights it by standing in its ring. The scene counts those that are `burning`.
  ring_brazier:
    extends: cold_brazier
    vars: {heat: 0}         # it burns at 1
    children:
      - {name: ring, sprite: art/relics.json, animation: ghost_ring, size: [3, 3, 0], brightness: 1.5}
    on:
      tick: |
        local hero = find("hero")
        if self.heat >= 1 or hero.state ~= "awake" or vec(hero.x - self.x, hero.y - self.y).length > 1.6 then return end
        self.heat = self.heat + 1 / 110
        if self.heat < 1 then return end
        play("sound/flame.wav")
        self:signal("warm", true)
        self:child("ring").visible = false
        scene.burning = scene.burning + 1
      draw: |
        if self.heat <= 0 or self.heat >= 1 then return end
        local at = to_screen(self.at)
        draw.rect(at.x - 13, at.y - 27, 26, 6, "#181026")
        draw.rect(at.x - 12, at.y - 26, 24 * self.heat, 4, "#ffd86e")
      signal gust: |
        self.heat = 0
        self:signal("warm", false)
        self:child("ring").visible = true

  gateway:
    sprite: art/portal.json
    animation: closed
    vars: {needs: 0}          # lanterns
    body: {size: [1, 1, 3], solid: false}
    portal: {who: hero, transition: rgb_split, seconds: 0.8, open: false}
    on:
      touch hero: |
        if self.portal.open then
          play("sound/portal.ogg")
        else
          ui.create("note", tr("The arch sleeps until {n} lanterns burn.", {n = self.needs}), 3)
        end
    when:
      - if: "game.lit >= self.needs"
        do: |
          self.portal.open = true
          self.animation = "open"
          self.light = {radius = 70, color = "#b080ff", intensity = 0.45, offset = {0, -20}}

  doorway:
    sprite: art/relics.json
    animation: doorway
    size: [1.4, 0.1, 2]
    body: {size: [0.8, 0.3, 2], solid: false, passes_map: true}
    portal: {who: hero, transition: fade, seconds: 0.8}
    light: {radius: 44, color: "#80c0ff", intensity: 0.5, offset: [0, -12]}

  chest:
    extends: prop
    animation: chest
    tags: [usable]
    vars: {coins: 3, holds: ""}
    on:
      signal use: |
        self.tags = {}
        self.animation = "chest_open"
        signal("reward", self.coins)
        if self.holds ~= "" then
          game.bag[self.holds] = 1
          say("Under the coins: [gold]{ware}[/].", {with = {ware = tr(data.wares[self.holds].name)}})
        end

  well:
    sprite: art/buildings.json
    animation: well
    body: {size: [0.95, 0.95, 2], solid: true}
    tags: [usable]
    on:
      signal use: |
        play("sound/splash.wav")
        say("Far down the well you can see... the sky.")

  sign: {extends: prop, animation: sign, tags: [usable], body: {size: [0.5, 0.3, 1.2]}}

  # A stone that hangs in the air. Its body is a little wider than it looks, to be kind.
  raft:
    sprite: art/props.json
    animation: raft
    size: [1, 1, 0.5]
    body: {size: [1.3, 1.3, 0.5], solid: true, platform: true, passes_map: true}
    light: {radius: 30, color: "#80e0ff", intensity: 0.35, offset: [0, -8]}

  # Only a shimmer, until the hero plays the wind pipes.
  sleeping_raft:
    extends: raft
    opacity: 0.35
    body: {solid: false}
    on:
      signal pipes: |
        self.body.solid = true
        self:tween({opacity = 1}, 1)
        spawn("sparkle", {at = self.at})

  # What it `holds` cannot be used until it melts.
  ice:
    extends: relic
    animation: ice
    opacity: 0.6
    scale: 1.3
    tags: [usable]
    body: {size: [1.1, 1.1, 2.6]}
    light: {radius: 40, color: "#80e0ff", intensity: 0.3, offset: [0, -16]}
    vars: {holds: ""}
    on:
      start: "find(self.holds).tags = {}"
      signal use: "ui.create('note', tr('Frozen solid. A little flame will not melt this.'), 2.5)"
      signal melt: |
        play("sound/blast.wav")
        spawn("sparkle", {at = self.at, emitter = {sprite = "art/frost.png", burst = 24}})
        find(self.holds).tags = {"usable"}
        find(self.holds):signal("thaw")
        self:destroy()

  # Pushed about a sunken floor, it settles on the nearest cell. A `reset_sign` sends it home.
  block:
    body: {size: [0.9, 0.9, 1], solid: true, pushable: true}
    vars: {home: false, was: false, pushed: 0}
    on:
      start: "self.home, self.was = self.at, self.at"
      tick: |
        if self.x ~= self.was.x or self.y ~= self.was.y then
          if self.pushed % 18 == 0 then play("sound/push.wav", {at = self}) end
          self.pushed = self.pushed + 1
        else
          self.pushed = 0
          local gap = vec(math.floor(self.x + 0.5) - self.x, math.floor(self.y + 0.5) - self.y, 0)
          if gap.length > 0.01 then self:move(gap * 0.2) end
        end
        self.was = self.at
      signal reset: |
        self:teleport(self.home)
        self.was = self.home
        spawn("sparkle", {at = self.at})

  reset_sign:
    extends: sign
    vars: {words: ""}
    on:
      signal use: |
        if ask(self.words, {"Leave things as they are", "Put everything back"}, {cancel = 1}) == 2 then
          signal("reset")
        end
