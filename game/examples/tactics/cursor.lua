-- One cursor, which the mouse and the direction keys both move.
local board = require("board")
local cursor = {}

local KEYS = {right = vec(1, 0), down = vec(0, 1), left = vec(-1, 0), up = vec(0, -1)}

-- The cell under the mouse. A unit's picture counts as its cell.
function cursor.pointed()
  local object, cell = pick(), pick_cell()
  if object and object:is("unit") then return object.at end
  return cell and cell.at
end

function cursor.update()
  local mark = find("cursor")
  if pointer() ~= scene.mouse then
    mark.at = scene.mouse and cursor.pointed() or mark.at
    scene.mouse = pointer()
  end
  for key, step in pairs(KEYS) do
    if repeated(key) then mark.at = board.cell(mark.at + step) or mark.at end
  end
  scene.shown = board.find_at(mark, "unit") or scene.chosen
end

return cursor
