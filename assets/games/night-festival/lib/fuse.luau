--!strict
-- The game's scoring. Grazes and close kills fill the fuse, and special lights the bullets by the ship.
local kit = require("@game/kit")

-- What carries over from stage to stage.
export type State = { charge: number, worth: number, pieces: { life: number, bomb: number } }

-- The least charge that lights, and the generations that a full one lasts.
local LEAST, LONGEST = 0.25, 30
local GRAZE_CHARGE, KILL_CHARGE, CLOSE = 0.04, 0.06, 130
-- Only one graze counts in so many frames, or the densest card would outweigh the game.
local GRAZE_GAP = 10
-- How far from the ship it catches, and from one bullet to the next.
local CATCH, REACH = 64, 46
local FIRST_WORTH = 1000
-- The generations at which a piece drops, and the pieces that make a whole.
local PIECE_AT: { [number]: "life" | "bomb" } = { [12] = "bomb", [24] = "life" }
local WHOLE = { life = 5, bomb = 4 }
local FLAMES = { "gold", "orange", "pink", "magenta", "violet", "cyan", "lime" }

local fuse = {}

local state: State = { charge = 0, worth = FIRST_WORTH, pieces = { life = 0, bomb = 0 } }
local stage, isBurning, isShielded = 1, false, false
local longest = 0

-- What a bonus is multiplied by in this stage, on this difficulty.
function fuse.scale(): number
	return (0.75 + 0.25 * stage) * ranked(0.5, 1, 1.5, 2)
end

function fuse.state(): State
	return state
end

-- The most generations of any chain since it was started.
function fuse.longest(): number
	return longest
end

function fuse.grouped(value: number): string
	local digits = string.gsub(string.reverse(string.format("%d", value)), "(%d%d%d)", "%1,")
	return (string.gsub(string.reverse(digits), "^,", ""))
end

local function refresh()
	local pays = if isShielded then 0 else 1
	rules {
		grazeScore = 0,
		strikeScore = 10 * pays,
		eraseScore = 0,
		defeatScore = 20 * pays,
		powerScore = 100 * pays,
		pointScore = state.worth * pays,
		leastPointScore = state.worth / 2 * pays,
		captureScore = 30000 * fuse.scale(),
		timeScore = 15 * fuse.scale(),
	}
	meter(
		"Fuse",
		{ fill = state.charge, text = if state.charge < LEAST then "" else `×{state.charge * LONGEST // 1}` }
	)
	meter("Point item", { text = fuse.grouped(state.worth) })
	meter("Next life", { text = `{state.pieces.life} / {WHOLE.life}` })
end

local function add(charge: number)
	if isShielded or isBurning then
		return
	elseif state.charge < 1 and state.charge + charge >= 1 then
		sound("fuse-full")
	end
	state.charge = math.min(state.charge + charge, 1)
	refresh()
end

-- A piece rises from where the fire is, and flies to the ship.
local function dropPiece(kind: "life" | "bomb", x: number, y: number)
	local piece = sprite { figure = `{kind}-item`, x = x, y = y, size = 0, layer = "bullets" }
	piece:set({ size = 22, y = y - 24, angle = 360 }, 24, "out")
	wait(24)
	for left = 24, 1, -4 do
		local toX, toY = player()
		piece:set({ x = toX, y = toY, size = 12 }, left, "linear")
		wait(4)
	end
	piece:remove()
	sound("prize")
	local pieces = state.pieces :: { [string]: number }
	pieces[kind] = (pieces[kind] + 1) % if kind == "life" then WHOLE.life else WHOLE.bomb
	if pieces[kind] == 0 then
		give(if kind == "life" then { lives = 1 } else { bombs = 1 })
	end
	refresh()
end

local function burn(from: Bullets)
	local x, y = player()
	local generations, earned = state.charge * LONGEST // 1, 0
	local tally = sprite { text = "", x = x, y = y - 30, size = 12, color = "gold", font = "italic", layer = "bullets" }
	isBurning = true
	sound("fuse-light")
	local _, reached = kit.chain {
		from = from,
		reach = REACH,
		frames = 5,
		generations = generations,
		each = function(burning: Bullets, generation: number)
			local xs, ys = burning:positions()
			local color = FLAMES[(generation - 1) // 2 % #FLAMES + 1]
			-- A fire that stays in one place, as on a boss, would pile its light up to white.
			local isWide = math.abs(xs[1] - xs[#xs]) + math.abs(ys[1] - ys[#xs]) > 110 or generation <= 12
			local stride = math.ceil(#xs / if isWide then 12 else 3)
			for index = 1, #xs, stride do
				local flame = sprite { figure = "flare", x = xs[index], y = ys[index], size = 44, color = color }
				flame:set { angle = index * 67 }
				flame:remove(60)
			end
			local pick = generation * 7 % #xs + 1
			x, y = xs[pick], ys[pick]
			if generation % (if isWide then 3 else 9) == 0 then
				firework { x = x, y = y, color = color, radius = 40 + 2 * generation }
			end
			sound("fuse-step", { x = x, pitch = generation * 0.6 - 6 })
			tally:set { text = `×{generation}`, size = 12 + generation / 2 }
			state.charge = math.max(state.charge - 1 / LONGEST, 0)
			if not isShielded then
				-- By the root, or one card of 100,000 sparks would outweigh the game.
				local worth = 240 * (6 + generation) * math.sqrt(math.min(#xs, 9)) * ranked(0.5, 1, 1.5, 2) // 10 * 10
				give { score = worth }
				earned += worth
				state.worth += if generation > 8 then 20 else 0
				if PIECE_AT[generation] then
					spawn(dropPiece, PIECE_AT[generation], math.clamp(x, 20, 364), math.clamp(y, 40, 420))
				end
			end
			refresh()
		end,
	}
	-- A fuse that goes out early is spent all the same, so the place matters.
	state.charge, isBurning, longest = 0, false, math.max(longest, reached)
	refresh()
	tally:set { text = `×{reached}  +{fuse.grouped(earned)}`, size = 14 }
	tally:remove(70)
	if reached >= 12 then
		sound("fuse-end")
		firework { x = x, y = y, color = "gold", radius = 5 * reached }
	end
end

-- Goes on from where an earlier stage left off.
function fuse.carry(carried: State?)
	state = carried or state
end

local function listen()
	local x, y = player()
	local embers = sprite { figure = "fuse-ring", x = x, y = y, size = 2 * CATCH, opacity = 0, color = "gold" }
	embers:follow("player")
	local lastGraze = -GRAZE_GAP
	on("graze", function()
		if frame() >= lastGraze + GRAZE_GAP and not isShielded then
			lastGraze = frame()
			give { score = 50 }
			add(GRAZE_CHARGE)
		end
	end)
	on("defeat", function(event: Event)
		local shipX, shipY = player()
		add(if (event.x - shipX) ^ 2 + (event.y - shipY) ^ 2 < CLOSE ^ 2 then KILL_CHARGE else 0)
	end)
	on("miss", function()
		state.charge, state.worth = 0, math.max(FIRST_WORTH, state.worth * 0.75 // 10 * 10)
		refresh()
	end)
	local shown = 0
	every(1, function()
		if isShielded ~= (status().shield > 0) then
			isShielded = not isShielded
			refresh()
		end
		local isReady = state.charge >= LEAST and not isBurning
		local opacity = if not isReady then 0 elseif state.charge < 1 then 0.3 else 0.8
		if opacity ~= shown then
			shown = opacity
			embers:set({ opacity = opacity }, 12)
		end
		local _, pressed = button("special")
		if pressed and isReady then
			local shipX, shipY = player()
			local near = bullets { x = shipX, y = shipY, radius = CATCH, sturdy = false }
			if near:alive() then
				spawn(burn, near)
			else
				sound("menu-refuse")
			end
		end
	end)
end

-- Scores as in stage `number` from now on, until the task that it returns is stopped.
function fuse.start(number: number): Task
	stage = number
	refresh()
	return spawn(listen)
end

return fuse
