# The hero, the villagers and the ghosts.
prefabs:
  hero:
    sprite: art/hero.json
    body: {size: [0.5, 0.5, 1.5]}
    walker: {speed: 4, jump: 1.3, step: 0.55}
    shadow: true
    light: {radius: 84, color: "#ffb060", intensity: 0.3, flicker: 0.05, offset: [0, -10]}
    vars: {near: false}
    children:
      - {name: bubble, sprite: art/icons.json, animation: talk, at: [0, 0, 2.7], size: [0.1, 0.1, 0.1], visible: false}
    on:
      start: "game.started = true"
      tick: |
        self.near = false
        local nearest = 1.6
        for _, thing in ipairs(find_all("usable")) do
          local distance = self:distance(thing)
          if distance < nearest then self.near, nearest = thing, distance end
        end
        self:child("bubble").visible = self.near ~= false and not game.won
        self.light.intensity = 0.15 + 0.45 * game.dusk
        self.walker.jump = game.bag.boots and 2.3 or 1.3
      press use: "if self.near and self.near.alive then self.near:signal('use', self) end"
      jump: "play('sound/jump.wav')"
      land: "play('sound/land.wav')"
      signal hurt: |
        game.hearts = game.hearts - 1
        play("sound/hurt.wav")
        rgb_split(4, 0.4)
        shake(3, 0.25)
        if game.hearts > 0 then
          self.opacity = 0.4
          wait(self:tween({opacity = 1}, 1))
          return
        end
        play("sound/lose.ogg")
        self.walker.control = "none"
        fade(1, 0.8)
        wait(1.2)
        self:teleport(find("arrival").at)
        self.walker.control = "player"
        game.hearts = 3
        fade(0, 0.8)

  villager:
    tags: [usable]
    body: {size: [0.6, 0.6, 1.7], solid: true}
    facing: s
    shadow: true

  keeper:
    extends: villager
    sprite: art/keeper.json
    vars: {met: false}
    on:
      signal use: |
        self:face(other)
        local keeper = {name = "Old Tallow", portrait = "art/keeper_face.png"}
        if not self.met then
          self.met = true
          say("There you are, Ember! The wind has blown out the [gold]six lanterns[/], and the [gold]beacon[/] with them.", keeper)
          say("Without its light the isle will drift, and the ghosts cannot find their way home.", keeper)
          say("My little flame should be enough for six.", {name = "Ember", portrait = "art/hero_face.png"})
        end
        if game.lit < 2 then
          say("Two are here: one over the stream, and one up the eastern ledges. Light both, and the [violet]arch[/] on the hill will wake.", keeper)
        elseif not game.bag.boots then
          say("The cliffs at the falls are too high for plain shoes. Go and see Marigold.", keeper)
        else
          say("Up the hill and through the arch, now. A lit lantern will mend you, and calm any ghost nearby.", keeper)
        end

  trader:
    extends: villager
    sprite: art/trader.json
    on:
      signal use: |
        self:face(other)
        local trader = {name = "Marigold", portrait = "art/trader_face.png", cancel = 2}
        if ask("Evening, dear. Something for the road?", {"Let me look", "Not now"}, trader) == 1 then
          ui.show("shop")
        end

  ferryman:
    extends: villager
    sprite: art/ferryman.json
    on:
      signal use: |
        self:face(other)
        local ferryman = {name = "Reed", portrait = "art/ferryman_face.png"}
        if game.bag.pipes then
          game.bag.pipes = nil
          say("My pipes! Now listen, stones: up you get.", ferryman)
          play("sound/light.ogg")
          signal("pipes")
        elseif not scene.stones_awake then
          say("The stones only fly for my [gold]wind pipes[/], and the ghosts have hidden them. I heard giggling under the bridge, by the waterfall.", ferryman)
        else
          say("Mind the gap. If you fall, the wind will carry you back.", ferryman)
        end

  child:
    extends: villager
    sprite: art/child.json
    body: {solid: false}
    walker: {speed: 1.5, control: none}
    patrol: {points: [[0, 0], [0, 1.5], [1, 1.5], [1, -0.5]], relative: true, loop: true, pause: 1.5}
    on:
      signal use: |
        self:face(other)
        local child = {name = "Pip", portrait = "art/child_face.png"}
        say("I hid my treasure behind the red house. Oh! That was a secret.", child)
        say("Here is another: the cat can talk. She just never does on an empty stomach.", child)

  cat:
    extends: villager
    sprite: art/cat.json
    body: {size: [0.4, 0.4, 0.8]}
    on:
      signal use: |
        local cat = {name = "Biscuit", portrait = "art/cat_face.png"}
        play("sound/meow.wav")
        if not game.bag.fish then
          say("Mrrp.", cat)
          return
        end
        game.bag.fish = nil
        say("At last, someone with manners. I was the first keeper of this isle, nine lives ago.", cat)
        say("Have my old cloak. It is woven from the sky, and leaves a little behind as you run.", cat)
        play("sound/item.ogg")
        spawn("sparkle", {at = other.at})
        other.palette = {from = data.cloak.red, to = data.cloak.sky}
        other.trail = {count = 4, gap = 3}
        other.walker.speed = 4.6

  spirit:
    sprite: art/ghost.json
    opacity: 0.7
    body: {size: [0.6, 0.6, 1.5], solid: false}
    light: {radius: 40, color: "#6090ff", intensity: 0.35, offset: [0, -14]}

  shy_ghost:
    extends: spirit
    tags: [usable]
    opacity: 0.5
    walker: {speed: 0.7, control: none}
    patrol: {points: [[0, 0], [1.6, 1]], relative: true, pause: 2}
    on:
      signal use: |
        say("We are not wicked, only cold. The others will run at your flame, and it stings when they hug you.", {name = "A shy ghost", portrait = "art/ghost_face.png"})

  ghost:
    extends: spirit
    walker: {speed: 2.1, step: 0.55, control: none}
    chase: {target: hero, range: 4.5, sight: true}
    vars: {home: false}
    state: haunting
    on:
      start: "self.home = self.at"
      signal light: |
        if self:distance(other) < 7 then
          self.state = "resting"
          wait(self:tween({opacity = 0, ["light.intensity"] = 0}, 1))
          spawn("coin", {at = self.at})
          self:destroy()
        end
    states:
      haunting:
        chase: {range: 4.5}
        on:
          touch hero: |
            other:signal("hurt")
            self.state = "fading"
        when:
          - if: "self.chase.chasing"
            do: "play('sound/ghost.ogg', {at = self})"
      fading:
        chase: {range: 0.01}
        on:
          enter: |
            wait(self:tween({opacity = 0}, 0.4))
            self:teleport(self.home)
            wait(self:tween({opacity = 0.7}, 2))
            self.state = "haunting"
      resting: {chase: {range: 0.01}}
    when:
      # The bell keeps ghosts slow enough to stroll past.
      - if: "game.bag.bell"
        do: "self.walker.speed = 1"

data:
  cloak:
    red: ["#31142f", "#631c3a", "#9c2842", "#d64542", "#ef714a", "#ffae73"]
    sky: ["#211442", "#3a206b", "#5a319c", "#8c55c5", "#b586e6", "#e6c2f7"]
