--!strict
-- The fox's wedding winds across the field three times, and the flames that it leaves sink as garlands.
local SPEED, PACE, START = 1.7, 22, -70
-- Each leg of the road is its frames, and the degrees that it turns in all.
local ROAD = { { 230, 0 }, { 66, 180 }, { 150, 0 }, { 66, -180 }, { 230, 0 } }

local function walk(walker: Enemy)
	local x, y, heading = START, 56, 0
	for _, leg in ROAD do
		for _ = 1, leg[1] do
			heading += leg[2] / leg[1]
			x, y = x + SPEED * cos(heading), y + SPEED * sin(heading)
			walker:move(x, y)
			wait(1)
		end
	end
	walker:remove()
end

local function usher(index: number)
	local options: EnemyOptions =
		{ x = START, y = 56, health = 34, figure = "usher", color = "orange", drops = { point = 1 } }
	enemy(options, walk):spawn(function()
		wait(50 + index * 37 % 150)
		every(ranked(260, 190, 150, 120), function()
			for _ = 1, ranked(3, 5, 6, 7) do
				fire {
					speed = 0,
					shape = "flame",
					size = 20,
					color = "orange",
					warmup = 24,
					motion = motion:wait(20):accelerate(0.02, ranked(1, 1.4)),
				}
				wait(14)
			end
		end)
	end)
end

local function litter()
	local drops: Drops = { power = 4, point = 20 }
	local options: EnemyOptions =
		{ x = START, y = 56, health = 420, radius = 26, figure = "litter", color = "gold", drops = drops }
	enemy(options, walk):spawn(function()
		wait(80)
		every(ranked(110, 80, 64, 52), function(round: number)
			fire {
				rose(5, ranked(20, 35, 45, 55), 0.35),
				angle = round * 23,
				speed = ranked(1.5, 2),
				shape = "petal",
				color = "pink",
				warmup = 20,
			}
		end)
	end)
end

-- Returns once the last of it is in.
return function()
	for index = 1, 28 do
		usher(index)
		wait(PACE)
		if index == 10 then
			wait(PACE)
			litter()
			wait(2 * PACE)
		end
	end
end
