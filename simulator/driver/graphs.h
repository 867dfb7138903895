/* Recorded operations, and their replay. */
#ifndef ICFFI_SIMULATOR_GRAPHS_H
#define ICFFI_SIMULATOR_GRAPHS_H

#include "streams.h"

typedef struct CUgraphNode_st {
    Operation operation;
    Clock clock;
} Node;

typedef struct {
    Node *at;
    size_t count;
    size_t capacity;
} Nodes;

void append_node(Nodes *nodes, const Operation *operation, const Clock *clock);
void drop_nodes(const Nodes *nodes);

/* A GRAPH or an EXECUTABLE_GRAPH with a copy of the nodes. Returns its handle. */
void *new_graph(Kind kind, const Nodes *nodes);

#endif
