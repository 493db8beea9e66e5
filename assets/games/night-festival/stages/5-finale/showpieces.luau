--!strict
-- The finale's two set pieces. Each returns when it is over.
local showpieces = {}

local JOINTS, LAG, FLIGHT = 18, 10, 780

-- Where the centipede's head is after `age` frames: down into a figure of eight, and away.
local function course(age: number): (number, number)
	local away = math.max(90 - age, age - FLIGHT + 90, 0)
	return 192 + 150 * sin(age * 0.8), 125 + 70 * sin(age * 1.6 + 40) - away * away / 30
end

local function followCourse(part: Enemy)
	for age = 1, FLIGHT do
		part:move(course(age))
		wait(1)
	end
	part:remove()
end

-- A centipede of firecrackers, whose joints shed ribbons. Once its head falls, the rest go off in turn.
function showpieces.centipede()
	local x, y = course(0)
	local joints: { Enemy } = {}
	local head = enemy({ x = x, y = y, health = 520, radius = 24, figure = "centipede-head" }, followCourse)
	head:set { drops = { power = 3, point = 15 } }
	head:spawn(function()
		wait(60)
		every(ranked(110, 80, 66, 56), function()
			fire { fan(ranked(3, 5, 7, 7), 14), stack(4, 0.22), aim = true, speed = 1.9, shape = "flame", color = "cyan" }
		end)
	end)
	head:spawn(function()
		for index = 1, JOINTS do
			wait(LAG)
			local joint =
				enemy({ x = x, y = y, health = 70, figure = "centipede-joint", drops = { point = 2 } }, followCourse)
			joints[index] = joint
			joint:spawn(function()
				-- The same frame for each joint but for a ripple, so the ribbon has the centipede's shape.
				local period = math.round(ranked(130, 84, 64, 52))
				wait(period + (index - frame()) % period)
				every(period, function()
					local falling = motion:ease(ranked(1.2, 1.8), 50)
					fire {
						fan(ranked(1, 2, 2, 3), 22),
						speed = 0.3,
						shape = "talisman",
						color = "gold",
						motion = falling,
					}
				end)
			end)
		end
	end)
	while head:alive() do
		wait(1)
	end
	for _, joint in joints do
		local jointX, jointY = joint:position()
		if jointX then
			firework { x = jointX, y = jointY, color = "red", radius = 45 }
			joint:defeat()
		end
		wait(4)
	end
end

-- A great wheel with a shell on the end of each spoke. The spokes are bullets, which it lets fly and grows again.
function showpieces.greatWheel()
	local hubX, hubY, spokes, turn = 192, 135, 8, 0.6
	local hub = enemy { x = hubX, y = -50, health = 900, radius = 34, figure = "fire-wheel" }
	hub:set { drops = { power = 3, point = 20 } }
	hub:move(hubX, hubY, 60)
	local rim = sprite { figure = "wheel", x = hubX, y = -50, size = 0, color = "orange", opacity = 0.45 }
	rim:follow(hub)
	rim:set({ size = 250 }, 80, "out")
	wait(60)
	rim:set({ angle = turn * 840 }, 840, "linear")
	local start = frame()
	hub:spawn(function()
		for spoke = 1, spokes do
			local color = hsv(360 * spoke / spokes)
			enemy({ health = 80, figure = "fused-shell", color = color, drops = { point = 3 } }, function(shell: Enemy)
				for age = 0, math.huge do
					local angle, reach = 360 * spoke / spokes + turn * age, math.min(3 * age, 118)
					shell:move(hubX + reach * cos(angle), hubY + reach * sin(angle))
					if not hub:alive() then
						shell:defeat()
					elseif age > 760 then
						shell:remove()
					elseif age % 120 == 60 + 4 * spoke then
						fire { stack(ranked(1, 4), 0.3), aim = true, speed = 2, shape = "kunai", color = "white" }
					end
					wait(1)
				end
			end)
		end
		for round = 1, 7 do
			for reach = 40, 104, ranked(21, 12.5, 9, 8) do
				local held = motion:orbit(turn, hubX, hubY):wait(45):orbit(0):rotate((reach - 72) * 0.9 * (-1) ^ round)
				fire {
					ring(2 * spokes, reach),
					angle = turn * (frame() - start),
					speed = 0,
					size = 12,
					color = hsv(50 * round + reach),
					warmup = 24,
					motion = held:ease(ranked(1.3, 2), 40),
				}
			end
			wait(110)
		end
		hub:move(hubX, -140, 70)
	end)
	while hub:alive() do
		wait(1)
	end
end

return showpieces
