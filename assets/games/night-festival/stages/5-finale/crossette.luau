--!strict
-- Comets stop, point four ways and break into crosses: step off their rows, then off their diagonals.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local lob = require("./shell")

local POINTING, NEAREST = 34, 100

local function comet(sasame: Enemy, x: number, y: number, tilt: number)
	local color = if tilt == 0 then "gold" else "magenta"
	local speed = ranked(1.9, 2.7, 3, 3.3)
	lob(sasame, x, y, color)
	fire {
		ring(4, 10),
		x = x,
		y = y,
		angle = tilt,
		speed = 0.1,
		shape = "arrow",
		warmup = 20,
		color = color,
		motion = motion:expire(POINTING),
	}
	wait(POINTING)
	laser { ring(4), x = x, y = y, angle = tilt, speed = speed, width = 11, length = 120, color = color }
	local crackle = motion:wait(55 / speed):fire {
		ring(4),
		angle = 45,
		speed = 0.9,
		shape = "star",
		size = 14,
		color = "teal",
		warmup = 24,
		motion = motion:expire(ranked(30, 70, 85, 100)),
	}
	fire { ring(4), x = x, y = y, angle = tilt, speed = speed, shape = "star", color = color, motion = crackle }
end

-- A place on the field, clear of the player. With `tilt`, one arm of a cross there points at them.
local function perch(tilt: number?): (number, number)
	local playerX, playerY = player()
	while true do
		local angle = if tilt then tilt + 90 * math.random(4) else random(0, 360)
		local distance = random(NEAREST, 330)
		local x, y = playerX + distance * cos(angle), playerY + distance * sin(angle)
		if x > 4 and x < 380 and y > 4 and y < 444 then
			return x, y
		end
	end
end

local function attack(sasame: Enemy)
	every(ranked(140, 52, 40, 26), function(round: number)
		local tilt = round % 2 * 45
		for index = 1, ranked(2, 4, 5, 6) do
			local x, y = perch(if index == 1 then tilt else nil)
			spawn(comet, sasame, x, y, tilt)
			wait(4)
		end
	end)
end

return festival.card {
	title = "Crossette: Four Ways at Once",
	boss = cast.sasame,
	health = 1100,
	seconds = 35,
	drops = { power = 6, point = 12 },
	attack = attack,
}
