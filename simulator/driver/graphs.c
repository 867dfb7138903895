#include "capture.h"
#include "settings.h"
#include "support.h"

#include <stdlib.h>

typedef struct {
    Object object;
    Nodes nodes;
    Work last_launch;
} Graph;

void append_node(Nodes *nodes, const Operation *operation, const Clock *clock) {
    if (nodes->count == nodes->capacity) {
        nodes->capacity = (2 * nodes->capacity) + 1;
        nodes->at = granted(reallocarray(nodes->at, nodes->capacity, sizeof(Node)));
    }
    nodes->at[nodes->count++] = (Node){copy_operation(operation), *clock};
}

void drop_nodes(const Nodes *nodes) {
    for (size_t i = 0; i < nodes->count; i++) {
        drop_operation(&nodes->at[i].operation);
    }
    free(nodes->at);
}

static void clean_up(void *self) {
    drop_nodes(&((Graph *)self)->nodes);
}

void *new_graph(Kind kind, const Nodes *nodes) {
    Graph *graph = new_object(kind, sizeof *graph, NULL, clean_up);
    for (size_t i = 0; i < nodes->count; i++) {
        append_node(&graph->nodes, &nodes->at[i].operation, &nodes->at[i].clock);
    }
    return graph->object.handle;
}

DRIVER_FUNCTION(cuGraphInstantiateWithFlags,
                (CUgraphExec * executable, CUgraph handle, unsigned long long flags),
                (executable, handle, flags)) {
    const Graph *graph = find_object(GRAPH, handle);
    Context *context = NULL;
    REQUIRE_VALID(executable && graph);
    TRY(current_context(&context));
    TRY(forbid_during_strict_captures());
    if (flags) {
        return not_simulated("a graph with flags");
    }
    *executable = new_graph(EXECUTABLE_GRAPH, &graph->nodes);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuGraphDestroy, (CUgraph handle), (handle)) {
    Graph *graph = find_object(GRAPH, handle);
    REQUIRE_VALID(graph);
    destroy_object(graph);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuGraphExecDestroy, (CUgraphExec handle), (handle)) {
    Graph *graph = find_object(EXECUTABLE_GRAPH, handle);
    REQUIRE_VALID(graph);
    TRY(forbid_during_strict_captures());
    destroy_object(graph);
    return CUDA_SUCCESS;
}

/* With any positive weights, a node's weighted clock is below that of each node that must follow
 * it. So random weights give a random order among those that the graph allows. */
static int compare_clocks(const void *left, const void *right, void *weights) {
    const Node *a = left;
    const Node *b = right;
    int64_t lead = 0;
    for (size_t i = 0; i < MAX_BRANCHES; i++) {
        lead += ((const int64_t *)weights)[i] * ((int64_t)a->clock.nodes[i] - b->clock.nodes[i]);
    }
    return (lead > 0) - (lead < 0);
}

static void shuffle(const Nodes *nodes) {
    int64_t weights[MAX_BRANCHES];
    for (size_t i = 0; i < MAX_BRANCHES; i++) {
        weights[i] = (int64_t)(1ULL << (next_random() % 16));
    }
    if (nodes->count > 1) {
        qsort_r(nodes->at, nodes->count, sizeof(Node), compare_clocks, weights);
    }
}

DRIVER_FUNCTION(cuGraphLaunch, (CUgraphExec handle, CUstream stream_handle),
                (handle, stream_handle)) {
    Graph *graph = find_object(EXECUTABLE_GRAPH, handle);
    Stream *stream = NULL;
    REQUIRE_VALID(graph);
    TRY(find_uncaptured_stream(stream_handle, &stream));
    const Nodes *nodes = &graph->nodes;
    for (size_t i = 0; i < nodes->count; i++) {
        const Allocation *allocation = nodes->at[i].operation.allocation;
        REQUIRE_VALID(!allocation || !allocation->owned);
    }
    shuffle(nodes);
    begin_enqueuing(stream);
    enqueue_wait(stream->origin, graph->last_launch);
    for (size_t i = 0; i < nodes->count; i++) {
        enqueue(stream->origin, &nodes->at[i].operation);
    }
    graph->last_launch = work_of(stream->origin);
    end_enqueuing(stream);
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuGraphGetNodes, (CUgraph handle, CUgraphNode *nodes, size_t *count),
                (handle, nodes, count)) {
    const Graph *graph = find_object(GRAPH, handle);
    REQUIRE_VALID(graph && count);
    for (size_t i = 0; nodes && i < *count; i++) {
        nodes[i] = i < graph->nodes.count ? &graph->nodes.at[i] : NULL;
    }
    if (!nodes || *count > graph->nodes.count) {
        *count = graph->nodes.count;
    }
    return CUDA_SUCCESS;
}

DRIVER_FUNCTION(cuGraphNodeGetType, (CUgraphNode node, CUgraphNodeType *type), (node, type)) {
    REQUIRE_VALID(node && type);
    *type = node->operation.type;
    return CUDA_SUCCESS;
}
