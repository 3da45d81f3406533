-- The turns. Each function waits for its own animation, so a turn reads from top to bottom.
local board = require("board")
local battle = {}

local function mark(cell, color)
  spawn("mark", {at = cell, shape = {color = color}})
end

-- Picks a villager up and shows what it can do; with none, clears the marks.
local function pick_up(unit)
  scene.chosen = unit
  for _, old in ipairs(find_all("mark")) do old:destroy() end
  if not unit then return end
  play("sound/tick.wav")
  mark(unit.at, "white")
  for _, route in ipairs(board.routes(unit.at, unit.moved and 0 or unit.steps)) do
    if route.before then mark(route.at, "#4080ff") end
  end
  for _, foe in ipairs(board.targets(unit, unit.at)) do mark(foe.at, "#ff2030") end
end

local function walk(unit, route)
  if not route.before then return end
  walk(unit, route.before)
  unit:face(route.at)
  unit.animation = "walk"
  wait(unit:tween({at = route.at}, 0.15))
  unit.animation = "idle"
  unit.moved = true
end

local function strike(unit, foe)
  local home, chest = unit.at, vec(0, 0, 0.8)
  unit:face(foe)
  if unit.reach > 1 then
    local bolt = spawn("bolt", home + chest)
    wait(bolt:tween({at = foe.at + chest}, 0.25))
    bolt:destroy()
  else
    wait(unit:tween({at = math.lerp(home, foe.at, 0.5)}, 0.1))
    unit:tween({at = home}, 0.15)
  end
  local amount = unit.power + (home.z > foe.elevation and 1 or 0)
  foe.health = math.max(0, foe.health - amount)
  spawn("sparks", foe.at + chest)
  spawn("damage", {at = foe.at, amount = amount})
  play(foe:is("ghost") and "sound/ghost.ogg" or "sound/hurt.wav")
  wait(shake(2, 0.3))
  if foe.health == 0 then
    wait(foe:tween({opacity = 0}, 0.3))
    foe:destroy()
  end
end

-- Lower is better: a cell to strike from, the higher the better, or else the nearest to a villager.
local function cost(ghost, cell)
  if board.targets(ghost, cell)[1] then return -cell.z end
  local nearest = math.huge
  for _, villager in ipairs(find_all("villager")) do
    nearest = math.min(nearest, board.distance(cell, villager))
  end
  return nearest
end

local function haunt(ghost)
  local routes = board.routes(ghost.at, ghost.steps)
  table.sort(routes, function(a, b) return cost(ghost, a.at) < cost(ghost, b.at) end)
  walk(ghost, routes[1])
  local target = board.targets(ghost, ghost.at)[1]
  if target then strike(ghost, target) end
end

local function announce(words)
  ui.create("banner", words, 0.6)
  wait(0.7)
end

local function ready_villagers()
  local ready = {}
  for _, unit in ipairs(find_all("villager")) do
    if not unit.acted then ready[#ready + 1] = unit end
  end
  return ready
end

function battle.end_turn()
  if count("ghost") == 0 then return end
  pick_up(nil)
  scene.busy = true
  announce("The ghosts stir")
  for _, ghost in ipairs(find_all("ghost")) do haunt(ghost) end
  if count("villager") == 0 then return end
  for _, unit in ipairs(find_all("villager")) do unit.moved, unit.acted, unit.grey = false, false, 0 end
  game.turn = game.turn + 1
  announce("Your turn")
  scene.busy = false
end

-- Carries out a walk or a strike. The villager stays in hand if it can still strike.
local function order(unit, action, target)
  pick_up(nil)
  scene.busy = true
  action(unit, target)
  scene.busy = false
  if action == walk and board.targets(unit, unit.at)[1] then return pick_up(unit) end
  unit.acted, unit.grey = true, 0.8
  if #ready_villagers() == 0 then battle.end_turn() end
end

function battle.choose(cell)
  if scene.busy or not cell then return end
  local unit, there = scene.chosen, board.find_at(cell, "unit")
  if there and there:is("villager") then return pick_up(not there.acted and there or nil) end
  if not unit then return end
  if there then
    if board.distance(unit, there) <= unit.reach then order(unit, strike, there) end
  elseif not unit.moved then
    for _, route in ipairs(board.routes(unit.at, unit.steps)) do
      if route.at == cell then return order(unit, walk, route) end
    end
  end
end

function battle.next_villager()
  if scene.busy then return end
  local ready, after = ready_villagers(), 0
  for index, unit in ipairs(ready) do
    if unit == scene.chosen then after = index % #ready end
  end
  pick_up(ready[after + 1])
  find("cursor").at = (scene.chosen or find("cursor")).at
end

function battle.put_down()
  pick_up(nil)
end

return battle
