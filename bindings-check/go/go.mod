module icffi

go 1.19
