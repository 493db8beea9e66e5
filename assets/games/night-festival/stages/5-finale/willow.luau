--!strict
-- A golden willow grows to the ground and sways: ride a gap between its branches, until a gust tears off the blue leaves.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local CROWN_Y, SPAN, LEAF_GAP = 100, 235, 10
-- Frames from the burst to the first breath of wind, for which it sways, and to the gust.
local BREEZE, SWAY = 120, 120
local GUST, GUST_SPEED = BREEZE + SWAY + 40, 6

-- A leaf that appears `age` frames after the burst. The wind moves it later and further, the lower it hangs.
local function leaf(x: number, y: number, tilt: number, age: number, wind: number, isLoose: boolean)
	local depth = math.max(y - 40, 0) / 400
	local start, speed = math.max(BREEZE - 20 + 90 * depth - age, 1), ranked(0.4, 1, 1.3, 1.6) * depth
	local untilGust = GUST + (192 + wind * (x - 192)) / GUST_SPEED - age - start - SWAY
	local swayed =
		motion:wait(start):ease(speed, SWAY / 4):ease(-speed, SWAY / 2):brake(SWAY / 4):wait(math.max(untilGust, 1))
	local torn = if isLoose
		then swayed
			:look({ rotation = false })
			:face(90 - 50 * wind)
			:scatter(40)
			:wave(25, 80)
			:ease(ranked(1, 1.5, 1.75, 2), 40)
		else swayed:look({ harmless = true, opacity = 0.4, glow = 1 }):scatter(30):ease(4, 16):expire()
	fire {
		x = x,
		y = y,
		angle = 90 - 90 * wind,
		rotation = tilt,
		speed = 0,
		shape = "rice",
		size = if isLoose then 18 else 15,
		color = if isLoose then "cyan" else hsv(52 - 34 * depth, 0.9),
		warmup = 22,
		margin = 70,
		motion = torn,
	}
end

-- A star is thrown up, slows until it is `across` from the middle, and sinks to `tipY`.
local function branch(across: number, tipY: number, wind: number)
	local rise, loose = 25 + 0.52 * math.sqrt(SPAN ^ 2 - across ^ 2), math.round(ranked(19, 9, 6, 5))
	local x, y, grown, leaves = 192, CROWN_Y, -30, math.random(loose)
	local star = sprite { figure = "sparkle", x = x, y = y, size = 30, color = "gold", glow = 1 }
	for age = 1, BREEZE do
		local spent = 1 - math.exp(-age / 20)
		local toX, toY = 192 + across * spent, CROWN_Y - (rise + 60) * spent + 3 * age + 0.018 * age * age
		local step, heading = math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2), atan2(toY - y, toX - x)
		x, y, grown = toX, toY, grown + step
		while grown >= LEAF_GAP do
			grown -= LEAF_GAP
			leaves += 1
			local tilt = heading + 40 * (-1) ^ leaves
			leaf(x - grown * cos(heading), y - grown * sin(heading), tilt, age, wind, leaves % loose == 0)
		end
		star:set { x = x, y = y }
		if y > tipY then
			break
		end
		wait(1)
	end
	star:remove(15)
end

local function gust(wind: number)
	sound("erase", { pitch = -10 })
	for _ = 1, 16 do
		local y, angle = random(40, 430), 90 - 90 * wind
		local air = sprite { figure = "streak", x = 192 - 260 * wind, y = y, width = 130, height = 4, angle = angle }
		air:set { color = "teal", opacity = 0.5, glow = 1 }
		air:set({ x = 192 + 260 * wind, y = y + 30 }, 520 / GUST_SPEED, "linear")
		air:remove(520 / GUST_SPEED)
		wait(2)
	end
end

local function attack(_: Enemy)
	local lane = ranked(128, 82, 64, 55)
	every(ranked(60, 30, 20, 10), function(round: number)
		local wind, underfoot = (-1) ^ round, player() - 192
		firework { color = "gold", radius = 120 }
		-- One branch always comes down where the player stands, and a short one hangs between each two long ones.
		for across = (underfoot + SPAN) % lane - SPAN, SPAN - lane / 2, lane do
			spawn(branch, across, 460, wind)
			spawn(branch, across + lane / 2, random(150, 240), wind)
		end
		wait(70)
		for _ = 1, 3 do
			-- Swallows dart through the branches.
			fire {
				fan(ranked(1, 3, 3, 5), 11),
				aim = true,
				speed = ranked(2, 2.8),
				shape = "butterfly",
				color = "magenta",
			}
			wait((GUST - 100) / 3)
		end
		spawn(gust, wind)
		wait(80)
	end)
end

return festival.card {
	title = "Second Shell: Willow in the Wind",
	boss = cast.tamaya,
	health = 1300,
	seconds = 42,
	y = CROWN_Y,
	attack = attack,
}
