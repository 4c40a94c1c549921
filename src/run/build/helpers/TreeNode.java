/** A node of a binary tree, with the members that solutions on LeetCode count on. */
class TreeNode {
    int val;
    TreeNode left, right;

    TreeNode() {}

    TreeNode(int value) {
        this(value, null, null);
    }

    TreeNode(int value, TreeNode one, TreeNode other) {
        val = value;
        left = one;
        right = other;
    }
}
