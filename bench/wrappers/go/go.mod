module bench

go 1.19

require icffi v0.0.0

replace icffi => ../../../bindings-check/go
