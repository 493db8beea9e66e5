--!strict
-- Bamboo springs up and sheds its leaves: choose a lane while the stalks are lines, and dodge within it.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local WARNING, STANDING = math.round(ranked(95, 65, 65, 65)), 170
local JOINTS = { 30, 85, 140, 195 }

local function stalk(x: number, lean: number)
	beam {
		x = x,
		y = 456,
		angle = lean - 90,
		length = 480,
		width = 13,
		warn = WARNING,
		hold = STANDING,
		color = "gold",
	}
	wait(WARNING)
	for index = #JOINTS, 1, -1 do
		local y = JOINTS[index] + random(-12, 12)
		local jointX = x + (456 - y) * sin(lean) / cos(lean)
		fire {
			x = jointX,
			y = y,
			speed = 0,
			shape = "ring",
			size = 20,
			color = "orange",
			motion = motion:expire(STANDING - 30),
		}
		local side = if index % 2 == 0 then 1 else -1
		local flutter = motion
			:brake(20)
			:wait(random(10, 70))
			:accelerate(0.02, ranked(1, 1.4, 1.6, 1.8))
			:turn(side, random(35, 70))
			:wave(18, 100)
		fire {
			fan(ranked(1, 2, 3, 4), 22),
			x = jointX,
			y = y,
			angle = 90 - 55 * side,
			offset = 8,
			speed = 1.8,
			shape = "bamboo-leaf",
			size = 22,
			hitbox = 2.6,
			color = "cyan",
			motion = flutter,
		}
		wait(8)
	end
end

local function attack(sasame: Enemy)
	local lane = ranked(170, 96, 74, 60)
	every(WARNING + STANDING + ranked(120, -20, -20, -20), function()
		-- One stalk always comes up where the player stands.
		local underfoot = player()
		local lean = random(-4, 4)
		for x = underfoot % lane, 384, lane do
			spawn(stalk, x, lean + random(-1.2, 1.2))
		end
		wait(30)
		sasame:move(math.clamp(player(), 90, 294), 100, 70)
	end)
	wait(150)
	every(ranked(300, 130, 95, 75), function()
		fire { fan(ranked(1, 1, 3, 3), 14), aim = true, speed = 2, shape = "flame", color = "magenta" }
	end)
end

return festival.card {
	title = "Grove Sign: A Year's Growth in a Night",
	boss = cast.sasame,
	health = 1050,
	seconds = 40,
	attack = attack,
}
