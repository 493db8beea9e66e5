--!strict
-- The short scenes that the menus show beside their words.
local COLORS = { "red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink" }

local function targets(health: number)
	for column = 1, 3 do
		enemy { x = 96 * column, y = 90, health = health, color = COLORS[column] }
	end
end

local function shells(frames: number, ways: number, speed: number)
	every(frames, function(round: number)
		local color = COLORS[round % #COLORS + 1]
		fire { ring(ways), x = 192, y = 90, angle = 7 * round, speed = speed, shape = "orb", color = color }
	end)
end

local lessons: { [string]: () -> () } = {}

function lessons.move()
	every(24, function()
		fire { fan(5, 16), stack(2, 0.4), x = 192, y = 70, aim = true, speed = 3, shape = "kunai", color = "pink" }
	end)
end

function lessons.focus()
	every(20, function(round: number)
		for x = round % 2 * 12, 384, 24 do
			fire { x = x, y = 0, angle = 90, speed = 2.2, shape = "orb", color = COLORS[round % #COLORS + 1] }
		end
	end)
end

function lessons.shoot()
	every(40, function(round: number)
		local x = 192 + 120 * sin(110 * round)
		enemy({ x = x, y = -20, health = 14, color = COLORS[round % #COLORS + 1] }):move(x, 130, 70)
	end)
end

function lessons.bomb()
	targets(5000)
	shells(16, 30, 2)
end

function lessons.items()
	every(30, function(round: number)
		local prize = if round % 4 == 3 then 1 else 0
		dropItems { x = 192 + 120 * sin(110 * round), y = 110, power = 3, point = 3, life = prize, bomb = prize }
	end)
end

function lessons.colours()
	for index, color in COLORS do
		local shape = if index % 2 == 0 then "orb" else "petal"
		local spin = motion:orbit(if index % 2 == 0 then 0.2 else -0.2, 192, 190)
		fire {
			ring(6 + 4 * index),
			x = 192,
			y = 190,
			offset = 16 + 18 * index,
			speed = 0,
			shape = shape,
			color = color,
			motion = spin,
		}
	end
end

lessons[param("lesson", "move", { "move", "focus", "shoot", "bomb", "items", "colours" })]()
