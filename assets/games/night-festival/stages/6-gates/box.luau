--!strict
-- She tips the whole field, and its slats slide downhill: pick a gap while it is level, and slide with it.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local fadeIn = require("./fade-in")

local TILT, SINK, SLOTS = 13, 0.85, 40
local WOODS = { "gold", "lime", "pink" }
local GAP = 384 / SLOTS

local function attack(_: Enemy)
	local slope = 0
	-- Each wood slides at a pace of its own, so the gaps never line up the same way twice.
	local function sliding(wood: number): Motion
		local slide = slope * ranked(0.36, 0.7) * (wood + 0.5)
		return motion:face(atan2(SINK, slide)):speed(math.sqrt(SINK ^ 2 + slide ^ 2))
	end
	fadeIn { figure = "puzzle-box", x = 192, y = 224, size = 448 }
	view({ zoom = 0.82 }, 60)
	every(ranked(72, 62, 56, 50), function(round: number)
		local wood, shift, missing = round % #WOODS + 1, math.random(0, 9), math.round(ranked(4, 3, 3, 2))
		for slot = 0, SLOTS - 1 do
			if (slot + shift) % 10 >= missing then
				local color = WOODS[wood]
				local path = sliding(wood):wrap():expire(430 / SINK)
				fire {
					x = GAP * (slot + 0.5),
					y = 4,
					shape = "talisman",
					rotation = 90,
					color = color,
					tag = color,
					motion = path,
				}
			end
		end
	end)
	every(ranked(50, 33, 25, 19), function()
		-- Loose beads, which roll downhill.
		local rolling = motion:gravity(0.014 * slope, 0, 1.6)
		fire {
			ring(ranked(21, 29, 36, 42)),
			angle = random(0, 360),
			speed = ranked(1.7, 2.3),
			size = 15,
			color = "cyan",
			motion = rolling,
		}
	end)
	wait(150)
	for round = 1, math.huge do
		local from, to = slope, sin(90 * round)
		sound("wall", { pitch = -12 })
		view({ angle = TILT * to }, 60)
		for step = 1, 10 do
			wait(6)
			slope = from + (to - from) * step / 10
			for wood, tag in WOODS do
				bullets({ tag = tag }):apply(sliding(wood))
			end
		end
		wait(if round % 2 == 1 then 170 else 30)
	end
end

return festival.card {
	title = "Puzzle Box: Tip It and Listen",
	boss = cast.kagiya,
	health = 1600,
	seconds = 50,
	attack = attack,
}
