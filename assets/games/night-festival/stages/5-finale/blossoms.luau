--!strict
-- Buds appear all over the sky and bloom in a spreading wave: find open ground, or step in where it has passed.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local FUSE, OPENING, RADIUS = 60, 36, 36
-- The speed at which the blooming spreads from the boss.
local ROLL = 3.4
local COLORS = { "red", "gold", "green", "cyan", "violet", "pink" }

local function bud(x: number, y: number)
	local delay = FUSE + math.sqrt((x - 192) * (x - 192) + (y - 112) * (y - 112)) / ROLL
	local color, turn = COLORS[math.random(#COLORS)], random(0, 360)
	fire { x = x, y = y, speed = 0, shape = "star", color = color, warmup = 40, motion = motion:wait(delay):vanish() }
	wait(delay)
	local open, speed = motion:brake(OPENING), 2 * RADIUS / OPENING
	fire {
		ring(16),
		x = x,
		y = y,
		angle = turn,
		speed = speed,
		shape = "petal",
		warmup = 20,
		color = color,
		motion = open:expire(24),
	}
	fire {
		ring(8),
		x = x,
		y = y,
		angle = turn,
		speed = 0.55 * speed,
		shape = "rice",
		warmup = 20,
		color = color,
		motion = open:expire(24),
	}
	-- The stamens outlast the flower, and fall.
	fire {
		ring(ranked(1, 1, 2, 2)),
		x = x,
		y = y,
		angle = turn,
		speed = 0.35,
		shape = "pellet",
		size = 10,
		warmup = 20,
		color = "white",
		motion = motion:wait(OPENING):gravity(0, 0.012, 1.2),
	}
end

local function attack(_: Enemy)
	local gap = ranked(116, 100, 93, 86)
	every(ranked(140, 120, 112, 104), function()
		-- The buds lie on a honeycomb, turned at random, that has one of them beside the player.
		local playerX, playerY = player()
		local tilt = random(0, 360)
		for row = -8, 8 do
			for column = -8, 8 do
				local along, aside = (column + row % 2 / 2) * gap + 0.55 * RADIUS, row * gap * sin(60)
				local x = playerX + along * cos(tilt) - aside * sin(tilt)
				local y = playerY + along * sin(tilt) + aside * cos(tilt)
				if x > -15 and x < 399 and y > -15 and y < 463 then
					spawn(bud, x, y)
				end
			end
		end
	end)
	wait(150)
	every(ranked(56, 36, 32, 28), function()
		fire { ring(ranked(17, 25, 29, 31)), aim = true, speed = ranked(2.2, 2.8), shape = "knife", color = "white" }
	end)
end

return festival.card {
	title = "Third Shell: A Thousand Blossoms",
	boss = cast.tamaya,
	health = 1050,
	seconds = 40,
	attack = attack,
}
