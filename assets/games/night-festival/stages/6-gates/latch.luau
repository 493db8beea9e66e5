--!strict
-- Gold stands locked while silver flies, and then they trade: move among the still ones before the key turns.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local METALS = {
	{ tag = "gold", free = "gold", locked = "#c98a3c", side = -1 },
	{ tag = "silver", free = "cyan", locked = "#6f9fd0", side = 1 },
}
local TURN, WARNING, SPEED = 120, 36, ranked(1.55, 1.8, 2.1, 2.4)

local function pour(tag: string, color: string, side: number)
	local x, phase = 192 + 120 * side, random(0, 360)
	every(ranked(15, 10, 7.6, 5.6), function(round: number)
		fire {
			ring(ranked(12, 16, 20, 24)),
			x = x,
			y = 84,
			angle = phase + side * round * 6.7,
			speed = SPEED,
			shape = "kunai",
			color = color,
			tag = tag,
		}
	end)
end

local function attack(_: Enemy)
	local keys: { Enemy } = {}
	for index, metal in METALS do
		local x = 192 + 120 * metal.side
		keys[index] = enemy { x = x, y = 84, radius = 18, figure = "door-key", color = metal.free, shootable = false }
	end
	for round = 0, math.huge do
		local free, other = METALS[round % 2 + 1], METALS[(round + 1) % 2 + 1]
		keys[round % 2 + 1]:set { color = free.free }
		spawn(during, TURN, function()
			pour(free.tag, free.free, free.side)
		end)
		wait(TURN - WARNING)
		-- They point their way before they move, and start slowly.
		local waking = bullets { tag = other.tag }
		waking:apply(motion:look { shape = "kunai", color = "white" })
		sound("countdown")
		wait(WARNING + 1)
		waking:apply(motion:look({ color = other.free }):speed(0):accelerate(0.05, SPEED))
		waking:resume()
		local locking = bullets { tag = free.tag }
		locking:apply(motion:look { shape = "ring", size = 11, color = free.locked })
		locking:pause()
		keys[round % 2 + 1]:set { color = "grey" }
		sound("paddle", { pitch = -7 })
	end
end

return festival.card {
	title = "Latch Sign: One Shuts as Another Opens",
	boss = cast.kagiya,
	health = 1500,
	seconds = 50,
	attack = attack,
}
