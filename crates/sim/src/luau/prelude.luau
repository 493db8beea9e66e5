--!strict
-- The parts of the pattern API that wait. A function written in Rust cannot.

type Internal = {
	beginPhase: (boss: Enemy, options: PhaseOptions, body: () -> ()) -> Task,
	phaseRuns: (task: Task) -> boolean,
	open: (name: string) -> number,
	compile: (file: number) -> () -> unknown,
	play: (main: () -> unknown) -> (),
	frames: (value: number, least: number) -> number,
}

local internal: Internal = ...

local function checkBody(body: unknown)
	if type(body) ~= "function" then
		error(`the body must be a function, not {typeof(body)}`, 3)
	end
end

local function every(frames: number, body: (round: number) -> ()): Task
	local gap = internal.frames(frames, 1)
	checkBody(body)
	return spawn(function()
		for round = 1, math.huge do
			body(round)
			wait(gap)
		end
	end)
end

local function during(frames: number, body: () -> ())
	local length = internal.frames(frames, 0)
	local child = spawn(body)
	wait(length)
	child:stop()
end

local function phase(owner: Enemy, options: PhaseOptions, body: () -> ())
	local child = internal.beginPhase(owner, options, body)
	while internal.phaseRuns(child) do
		wait(1)
	end
end

local modules: { [number]: { ready: boolean, value: unknown } } = {}

local function requireFile(name: string): unknown
	local file = internal.open(name)
	if modules[file] == nil then
		local run = internal.compile(file)
		modules[file] = { ready = false, value = nil }
		modules[file] = { ready = true, value = run() }
	elseif not modules[file].ready then
		error(`"{name}" is required while it is still loading`, 2)
	end
	return modules[file].value
end

-- A file that returns a function can both be played and be required by another.
function internal.play(main: () -> unknown)
	local body = main()
	if type(body) == "function" then
		(body :: () -> ())()
	end
end

return { every = every, during = during, phase = phase, require = requireFile }
