--!strict
-- The grove's enemies. Each wave returns once its last enemy is in. `side` is 1 or -1.
local festival = require("@pack/lib/festival")

local waves = {}

local function sparrow(x: number, y: number, index: number): Enemy
	local drops: Drops = if index % 5 == 0 then { power = 1 } else { point = 1 }
	return enemy { x = x, y = y, health = 8, figure = "sparrow", color = "orange", drops = drops }
end

local function weasel(side: number, y: number, health: number): Enemy
	local drops: Drops = { point = 3 }
	return enemy {
		x = 192 - 210 * side,
		y = y,
		health = health,
		radius = 16,
		figure = "weasel",
		color = "cyan",
		drops = drops,
	}
end

-- Comes down to (x, y), attacks, and goes back up.
local function visit(options: EnemyOptions, x: number, y: number, attack: () -> ())
	options.x, options.y = x, -25
	enemy(options, function(self: Enemy)
		self:move(x, y, 45)
		wait(45)
		attack()
		self:move(x, -50, 60)
	end)
end

local function leaves(options: FireOptions)
	options.shape, options.size, options.hitbox = "bamboo-leaf", 22, 2.6
	fire(options)
end

-- Sparrows swoop across and throw straight spears.
function waves.spears(side: number)
	for index = 1, 10 do
		local bird = sparrow(192 - 205 * side, 20, index)
		festival.fly(bird, 90 - 48 * side, 2.7, -0.55 * side)
		bird:spawn(function()
			wait(20 + 5 * index)
			laser {
				fan(ranked(1, 1, 3, 3), 26),
				aim = true,
				speed = ranked(2.6, 4),
				width = 10,
				length = 90,
				color = "orange",
			}
			leaves { ring(ranked(4, 9, 12, 15)), angle = index * 17, speed = 1.5, color = "gold" }
		end)
		wait(17)
	end
end

-- A flock drops in a wedge and parts. Each bird lets fall a string of rice.
function waves.flock(x: number)
	for row = 0, 4 do
		for side = -1, if row == 0 then -1 else 1, 2 do
			local bird = sparrow(x + 26 * row * side, -20, row + 1)
			festival.fly(bird, 90, 2.4, -0.9 * side, 130)
			bird:spawn(function()
				wait(30)
				fire {
					stack(ranked(3, 5, 7, 8), 0.16),
					aim = true,
					angle = -7 * row * side,
					speed = 1.3,
					shape = "rice",
					color = "yellow",
				}
			end)
		end
		wait(12)
	end
end

-- A row of shoots lets down a fence of beams, and shoots into its lanes.
function waves.fence(side: number)
	local posts = math.round(ranked(5, 7, 8, 9))
	for post = 1, posts do
		local x = 192 + side * (384 * (post - 0.3) / posts - 192)
		visit({ health = 24, figure = "sprout", color = "lime", drops = { point = 2 } }, x, 48, function()
			beam { warn = 55, hold = 90, width = 12, color = "orange" }
			wait(55)
			local volleys = math.round(ranked(1, 2, 3, 3))
			for _ = 1, volleys do
				leaves { fan(ranked(1, 3), 30), aim = true, speed = ranked(1.7, 2.4), color = "pink" }
				wait(90 / volleys)
			end
		end)
		wait(84 / posts)
	end
end

-- A weasel cuts across, and the leaves that it shears off sink as a curtain with gaps in it.
function waves.slash(side: number, y: number)
	local cutter = weasel(side, y, 45)
	festival.fly(cutter, 90 - 76 * side, 4.6, -0.3 * side)
	cutter:spawn(function()
		sound("laser", { x = 192 - 190 * side, pitch = 7 })
		local sink = motion:wait(25):accelerate(0.015, ranked(1.1, 1.6)):wave(22, 110)
		local run = math.round(ranked(3, 5, 7, 9))
		every(4, function(round: number)
			if round % (run + 2) < run then
				leaves { speed = 0, color = if side == 1 then "gold" else "pink", warmup = 24, motion = sink }
			end
		end)
	end)
end

-- An owl keeps watch from one side, and its beam sweeps in as far as the middle of the field.
function waves.watch(side: number)
	local drops: Drops = { power = 2, point = 8 }
	visit(
		{ health = 190, radius = 20, figure = "owl", color = "violet", drops = drops },
		192 + 120 * side,
		90,
		function()
			beam { angle = 90 - 20 * side, width = 18, warn = 60, hold = 110, sweep = 0.32 * side, color = "gold" }
			for _ = 1, 5 do
				fire {
					rose(6, ranked(18, 36, 48, 60), 0.3),
					aim = true,
					speed = ranked(1.6, 2.3),
					shape = "crystal",
					color = "magenta",
				}
				wait(40)
			end
		end
	)
end

-- Canes stand across the field until a weasel fells them, and their tops come down in pieces.
function waves.felling(side: number)
	local count = math.round(ranked(4, 6, 7, 8))
	for place = 1, count do
		local x = 192 + side * (384 * (place - 0.3) / count - 192)
		spawn(function()
			local cane =
				beam { x = x, y = 456, angle = -90, length = 470, warn = 60, hold = 200, width = 12, color = "gold" }
			wait(110 + (210 + side * (x - 192)) / 5)
			if not cane:alive() then
				return
			end
			cane:remove()
			sound("paddle", { x = x, pitch = place })
			for y = 10, 170, 20 do
				local topple = motion:accelerate(0.02, ranked(1.2, 1.7) + (170 - y) / 400)
				fire {
					x = x,
					y = y,
					angle = 90 - side * (170 - y) / 6,
					speed = 0,
					shape = "cane-joint",
					size = 20,
					color = "gold",
					warmup = 20,
					spin = 3 * side,
					motion = topple,
				}
			end
		end)
	end
	wait(110)
	festival.fly(weasel(side, 180, 60), 90 - 90 * side, 5)
end

-- A deer scarer tips and pours, in time with its figure. The water spreads as ripples.
function waves.clapper(x: number, y: number)
	local drops: Drops = { power = 1, point = 6 }
	visit({ health = 150, radius = 19, figure = "clapper", color = "cyan", drops = drops }, x, y, function()
		wait(45)
		for _ = 1, 2 do
			sound("paddle", { x = x, pitch = -5 })
			local toward = angleToPlayer()
			for drop = 1, 10 do
				fire {
					fan(ranked(1, 3, 3, 5), 34),
					x = x + 10,
					y = y + 18,
					angle = toward + 9 * sin(drop * 36),
					speed = ranked(1.8, 2.5),
					size = 13,
					color = "cyan",
				}
				wait(4)
			end
			fire { ring(ranked(14, 28, 36, 44)), speed = 1.2, aim = true, shape = "ring", size = 14, color = "white" }
			wait(80)
		end
	end)
end

-- Shoots unwind tendrils, which curl and then go straight.
function waves.tendrils(side: number)
	for place = -1.5, 1.5 do
		local options: EnemyOptions = { health = 44, figure = "sprout", color = "magenta", drops = { point = 3 } }
		visit(options, 192 + 84 * place * side, 130 - 25 * math.abs(place), function()
			for _, way in { side, -side } do
				local curl = motion:turn(4.5 * way, 36)
				laser {
					ring(ranked(4, 7, 9, 11)),
					aim = true,
					speed = ranked(2.3, 3.1),
					width = 11,
					length = 100,
					color = "pink",
					motion = curl,
				}
				wait(60)
			end
		end)
		wait(45)
	end
end

-- Two weasels chase each other round, and wind up a whirl of leaves that then flies apart.
function waves.whirl(side: number)
	for _, way in { -1, 1 } do
		local cutter = weasel(way, 130 - 85 * way, 130)
		cutter:spawn(function()
			cutter:move(192, 130 - 85 * way, 40)
			wait(40)
			for age = 1, 200 do
				local angle = 3 * age * side - 90 * way
				cutter:move(192 + 85 * cos(angle), 130 + 85 * sin(angle))
				if age % math.round(ranked(10, 5, 4, 3)) == 0 then
					local loose = motion:wait(30):accelerate(0.03, ranked(1.3, 1.9))
					leaves {
						fan(2, 50),
						angle = angle,
						speed = 0,
						color = if way == 1 then "gold" else "pink",
						warmup = 24,
						motion = loose,
					}
				end
				wait(1)
			end
			festival.fly(cutter, -90, 4)
		end)
	end
end

return waves
