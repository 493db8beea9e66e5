--!strict
-- The game from one stage on. Each stage starts afresh, so that seeking can start there too.
local fuse = require("./lib/fuse")
local stages: { string } = require("@stages")

return function(run: { stage: number, fuse: fuse.State? })
	fuse.carry(run.fuse)
	if run.stage > #stages then
		require("./ending")()
		return
	end
	require(stages[run.stage])(run.stage)
	proceedTo("./from", { stage = run.stage + 1, fuse = fuse.state() })
end
